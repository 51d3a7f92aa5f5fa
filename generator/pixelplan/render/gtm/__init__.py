"""Makes the Google Tag Manager container, and the steps to install it."""
