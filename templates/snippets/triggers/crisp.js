/**
 * Crisp is reported to keep only the last handler of an event. So all our events share one, and it
 * goes to the front of the queue, where it cannot displace the site's.
 * @type {Watcher}
 */
function watchCrisp(page, trigger, report) {
  var queued;
  var reporters = (page.crisp = page.crisp || []);
  if (reporters.push(report) > 1) return;
  var command = [
    'on',
    'message:sent',
    page.guard(function () {
      reporters.forEach(function (each) {
        each({ view: page.view.id });
      });
    })
  ];
  page.whenever(
    function () {
      return window.$crisp;
    },
    function (crisp) {
      if (crisp.push === [].push) queued = crisp.unshift(command);
      else if (!queued) crisp.push(command);
    }
  );
}
