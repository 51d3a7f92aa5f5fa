// Imitates tawk.to.
window.pixelplanVendors.triggers.tawk = ({ window, emit }) => {
  const signal = (type) => () => emit(window, type, "Hello");
  return {
    succeed: signal("tawkChatMessageVisitor"),
    lookAlikes: {
      "chat opened": signal("tawkChatMaximized"),
      "chat started": signal("tawkChatStarted"),
      "the business writes": signal("tawkChatMessageAgent"),
      "pre-chat form": signal("tawkPrechatSubmit"),
    },
  };
};
