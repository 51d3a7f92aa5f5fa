/* The shapes that the browser code passes around. tsc reads this file; it is never handed out. */

/**
 * The plan's settings. Those that are off or empty are missing.
 * @typedef {object} Plan
 * @property {string} version
 * @property {string} fingerprint
 * @property {string} pixel
 * @property {string[]} hosts
 * @property {string} stagingPixel Missing, like the next, without a staging site.
 * @property {string[]} [stagingHosts]
 * @property {string[]} [noPixelOn]
 * @property {boolean} [strip]
 * @property {boolean} [singlePageApp]
 * @property {boolean} [honourGpc]
 * @property {(fbq: any) => void} [beforeInit]
 * @property {string} category
 * @property {ConsentReader} consent
 * @property {() => Library} library
 * @property {string[]} keys Every browser event, whether or not its snippet is on this page.
 */

/**
 * What a consent platform says: yes, no, undefined while it cannot be read, or null for a default no that a
 * stored yes may still replace.
 * @typedef {boolean | null | undefined} Answer
 */

/** @typedef {'waiting' | 'granted' | 'refused' | 'unsure' | 'overruled'} Consent */

/** @typedef {(page: Host, category: string) => () => Answer} ConsentReader */

/**
 * How we stand to Meta's library: it is ours, shared, or the site's.
 * @typedef {object} Library
 * @property {() => void} open Called over and over while hits may go.
 * @property {() => void} shut Called over and over while they may not.
 * @property {() => void} erase Called over and over after a no.
 * @property {() => unknown[] | undefined} pageView The command for a PageView, or nothing if this view needs none from us.
 */

/**
 * A signal on its way to becoming a hit.
 * @typedef {Signal & Tracked} Action
 * @typedef {object} Tracked
 * @property {string} key
 * @property {number} time
 * @property {string} at The page's address when it happened.
 * @property {string} path
 * @property {string} visit The id of the view that it happened in.
 * @property {number} [via] Which of the event's triggers saw it. Missing for `track`.
 * @property {boolean} [withPage] It came before the visitor did anything in its view.
 * @property {number} cause See `viewCause`.
 * @property {() => void} [done]
 * @property {boolean} [sent] The stub hands this to the site's `done`.
 * @property {string} [waits] The last reason that was logged.
 * @property {any} [command] How its call starts, such as ['track', 'Lead']. Set, like the next, until it is sent.
 * @property {string} [params] As JSON.
 * @property {unknown} [call] What a wrapper of 0.1.0 stores in place of these two.
 * @property {any} [match] What the site handed to `track` under that name.
 * @property {unknown[]} [details] The declared details in plain, until they are hashed.
 * @property {Record<string, string>} [user] Their hashes, by Meta's names.
 * @property {boolean} [announced] The mirror has announced it.
 */

/**
 * An action that was let through. Once sent, it is kept so that a repeat is known.
 * @typedef {Action} Hit
 */

/*
 * The rest is public. Pasted snippets and stubs live for years beside newer and older wrappers, so nothing
 * below may be renamed, and a snippet must do without whatever is marked as optional in Host.
 */

/**
 * All that an adapter may use.
 * @typedef {object} Host
 * @property {typeof log} log
 * @property {typeof guard} guard
 * @property {typeof on} on
 * @property {typeof poll} poll
 * @property {typeof whenever} whenever
 * @property {() => void} update Makes the wrapper look at consent, the route and late vendors now.
 * @property {View} view
 * @property {(() => void)[]} views Called when a view begins, and whenever consent changes.
 * @property {boolean} [decided] The platform has been read.
 * @property {string} [pathBefore] That of the view before, in this document.
 * @property {boolean} [away] The page is being left, or is not yet back.
 * @property {(Document | ShadowRoot)[]} [roots] The document and its open shadow roots.
 * @property {(yes: unknown) => void} [choose] Set by the manual adapter.
 * @property {Reporter[]} [crisp] Kept by the Crisp adapter.
 */

/**
 * A page load, a route, or a return by Back.
 * @typedef {object} View
 * @property {string} id
 * @property {string} path
 * @property {boolean} revisit By a reload, Back or Forward.
 */

/**
 * A success, as an adapter reports it.
 * @typedef {object} Signal
 * @property {any} [form] What tells two successes apart: the form's id or all that it goes by, or the `where` values.
 * @property {any} [id]
 * @property {any} [data]
 * @property {string} [view] Given by signals that count once in a view.
 * @property {boolean} [arrival] It follows a form on the page before.
 * @property {boolean} [revisit] It is certain to have been shown before.
 * @property {boolean} [early] It happened before its snippet ran.
 * @property {string} [at] The page's address, if that has changed since.
 * @property {any} [siteData] The site's own data, where `data` holds values that were taken out of it.
 */

/** @typedef {(signal: Signal) => void} Reporter */
/** @typedef {(page: Host, trigger: Trigger, report: Reporter) => void} Watcher */

/**
 * Each kind of trigger has the lists that it needs.
 * @typedef {object} Trigger
 * @property {Watcher} watch
 * @property {string[]} names
 * @property {string[]} selectors
 * @property {string[]} paths
 * @property {string[]} [forms]
 * @property {string[]} [origins]
 * @property {string} [within]
 * @property {Condition[]} [where]
 * @property {boolean} [isClick]
 * @property {boolean} [readsId]
 * @property {boolean} [thanks] It is a thank-you page, for `watchArrivals`.
 * @property {string} [key] The action's, for the log.
 * @property {(trigger: Trigger, journey: Journey) => boolean} [comesFrom] Missing, like the next three, without `coming_from`.
 * @property {string[]} [fromPaths]
 * @property {string[]} [fromHosts]
 * @property {string[]} [ownHosts]
 */

/** @typedef {{ path: string, values: string[] }} Condition */
/** @typedef {{ id: string, revisit: boolean, at: string, met: string, expected: boolean }} Arrival */

/**
 * @typedef {object} Journey
 * @property {() => boolean} entersView Moves on to the wrapper's view, and tells whether that is a new one.
 * @property {string[]} before The paths in this document that the visitor may be said to come from.
 * @property {boolean} byReferrer The document's referrer led to this view.
 * @property {string} [loadedWith] The address that was loaded, if this is its view.
 * @property {boolean} acted The visitor has clicked, typed or submitted in this view.
 * @property {boolean} submitted A form was submitted since the last arrival.
 */

/**
 * @typedef {object} PlannedEvent
 * @property {'event'} type
 * @property {string} pixel
 * @property {string} key
 * @property {Trigger[]} when
 * @property {string[]} [onPages]
 * @property {Params} [params] The fixed ones.
 * @property {boolean} [needsValue]
 * @property {boolean} [needsId]
 * @property {string} [idQuery]
 * @property {Record<string, ValueRule>} accepts Missing, like `values`, if all parameters are fixed.
 * @property {ValueReader} values
 * @property {(fbq: (...call: any[]) => void, params: Params, options: object, pixel: any) => void} send Missing if the action is only mirrored.
 * @property {(action: Action) => void} [readTrack] Applies `sources` to a `track` call.
 * @property {Details} [details]
 * @property {Mirror} [mirror]
 */

/**
 * Where the values lie that are not under their own names.
 * @typedef {object} Sources
 * @property {Record<string, string>} [paths]
 * @property {Record<string, PageFact>} [fromPage]
 * @property {string[]} [currency] The first of these paths that holds anything counts.
 * @property {string} [id]
 * @property {(page: Host, trigger: Trigger, sources: Sources) => (signal: Signal) => Clicked} [followClicks]
 * @property {string[]} [noPixelOn] With the next, the pages that a link must not give away.
 * @property {string[]} [ownHosts]
 */

/** @typedef {(address: Address, clicked?: Clicked) => string | undefined} PageFact */
/** @typedef {{ text?: string, url?: string }} Clicked */

/**
 * Advanced matching for one event.
 * @typedef {object} Details
 * @property {(page: Host, isPrivatePage: () => boolean) => void} follow
 * @property {(action: Action) => unknown[]} read Gives what the wrapper keeps as the action's `details`.
 * @property {(action: Action) => Record<string, string>} hash
 */

/** @typedef {{ name: string, sentAs: string, path?: string, field?: string }} Detail */

/**
 * @typedef {object} Mirror
 * @property {Announcer} to
 * @property {string} name
 * @property {string} [ga4]
 * @property {string} [ads]
 * @property {boolean} [followsForm] The action has a thank-you page, and another trigger that may precede it.
 */

/** @typedef {(event: PlannedEvent, mirror: Mirror, params: Params, id?: string) => void} Announcer */

/** @typedef {Record<string, unknown>} Params */
/** @typedef {(page: Host, event: PlannedEvent, params: Params, data: any, query: URLSearchParams) => void} ValueReader */

/**
 * Returns the value to send, or nothing.
 * @typedef {(value: any, name: string, rule: ValueRule) => unknown} ValueCheck
 */

/**
 * @typedef {object} ValueRule
 * @property {ValueCheck} check
 * @property {string[]} oneOf
 * @property {string} [query]
 * @property {boolean} [optional]
 */

/**
 * What is pushed onto `pixelplan.q`.
 * @typedef {PlannedEvent | (Action & { type: 'track' }) | { type: 'consent', yes: unknown }} Message
 */
