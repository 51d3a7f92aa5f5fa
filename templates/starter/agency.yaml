# yaml-language-server: $$schema=_agency.schema.json
name: Your Agency

$needs_pixelplan

# The address at which site/ is published.
# site_url: https://your-name.github.io/event-plans/

# brand: {logo: logos/agency.svg, colour: "#14532d"}

# Plan keys that every client inherits. A client's own key replaces the default whole.
# After a change, refresh your editor's hints: pixelplan schema > plans/_plan.schema.json
# defaults:
#   consent: cookiebot
#   currency: EUR
