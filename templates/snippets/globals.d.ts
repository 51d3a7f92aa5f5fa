// For tsc and ESLint: the names that no file here declares.

// The build adds these, from catalog/personal_data.py and plan/currencies.py.
declare var EMAIL: RegExp;
declare var PHONE_PAIR: RegExp;
declare var PRIVATE_NUMBER: RegExp;
declare var PRIVATE_PAIR: RegExp;
declare var CAMPAIGN_PAIR: RegExp;
declare var PRIVATE_TEXT: RegExp;
declare var CURRENCIES: string;

interface Window {
  /** Vendors' globals, and ours. */
  [name: string]: any;
}

interface Document {
  prerendering?: boolean;
}

interface Navigator {
  globalPrivacyControl?: boolean;
}
