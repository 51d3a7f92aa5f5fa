// Turns what a reader typed into the words as this site spells them.
/* global spelling */
/* exported Vocabulary */
class Vocabulary {
  constructor({ config, docs }) {
    this.separator = new RegExp(config.separator);
    const text = docs.map((doc) => `${doc.title} ${doc.text} ${doc.names ?? ""}`).join(" ");
    this.words = Array.from(new Set(this.split(text.replace(/<[^>]*>/g, " "))), (word) => ({
      indexed: word.toLowerCase(),
      whole: spelling.ofText(word),
      // "Lead" in QualifiedLead, and "token" in META_ACCESS_TOKEN.
      endings: Array.from(word.matchAll(/_|\p{Ll}(?=\p{Lu})/gu)).flatMap((joint) => spelling.ofText(word.slice(joint.index + 1))),
    }));
  }

  split(text) {
    return text.split(this.separator).filter(Boolean);
  }

  // For each typed word a list: the word itself, then the site's words that it stands for.
  lookUp(query) {
    const typed = [...new Set(this.split(query).map((word) => word.toLowerCase()))];
    // The s of "site's" would match every word that starts with one.
    const telling = typed.filter((word) => !/^[a-z]$/.test(word));
    return (telling.length ? telling : typed).map((word) => [word, ...this.otherSpellings(word)]);
  }

  otherSpellings(typed) {
    const starts = spelling.ofTyped(typed).filter(Boolean);
    const matches = (spellings) => spellings.some((one) => starts.some((start) => one.startsWith(start)));
    // These scripts put no spaces between words, so the index holds whole phrases.
    const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(typed);
    const found = this.words.filter(
      ({ indexed, whole, endings }) => matches(whole) || (typed.length > 2 && matches(endings)) || (unspaced && indexed.includes(typed)),
    );
    return new Set(found.map(({ indexed }) => indexed).filter((word) => !word.startsWith(typed)));
  }
}
