// The spellings under which a word is found, so that Müller, Mueller and Muller find each other.
/* exported spelling */
const spelling = (() => {
  // Letters that Unicode does not take apart into a plain letter and a mark.
  const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ħ: "h", ı: "i", ς: "σ", "’": "'" };
  const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

  const replaced = (text, letters) => text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);
  const plain = (text) => replaced(text.normalize("NFKD").toLowerCase().replace(/\u00ad|[\u0300-\u036f]/g, ""), PLAIN);
  const spelledOut = (text) => plain(replaced(text.normalize("NFC").toLowerCase(), SPELLED_OUT));

  return {
    // A typed word matches if one of its spellings is found in one of the text's.
    ofText: (text) => [spelledOut(text), plain(text), plain(text).replace(/([aou])e/g, "$1")],
    // A last e stays, or "Joe" would find "job".
    ofTyped: (word) => [spelledOut(word), plain(word).replace(/([aou])e(?=\p{L})/gu, "$1")],
  };
})();
