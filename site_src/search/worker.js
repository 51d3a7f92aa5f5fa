// Stands between Material's search box and its worker, which has no setting for spellings or for order.
// Messages of any other worker, such as Zensical's, pass unchanged.
/* global Vocabulary, ranked */
window.Worker = class extends Worker {
  constructor(...settings) {
    super(...settings);
    const [SETUP, QUERY, RESULT] = [0, 2, 3];
    const send = this.postMessage.bind(this);
    const waiting = [];
    let index, vocabulary;

    this.postMessage = (message, ...transfer) => {
      if (message?.type === SETUP && message.data?.docs) index = message.data;
      if (!index || message.type !== QUERY) return send(message, ...transfer);
      vocabulary ??= new Vocabulary(index);
      const words = vocabulary.lookUp(message.data);
      waiting.push({ query: message.data, words });
      send({ type: QUERY, data: words.flat().join(" ") });
    };

    // This listener is the first, so Material's sees what it has changed.
    this.addEventListener("message", ({ data: message }) => {
      if (!index || message.type !== RESULT) return;
      const { query, words } = waiting.shift();
      message.data.items = ranked(message.data.items, query, words);
    });
  }
};
