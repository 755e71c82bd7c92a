// Tells the user of a browser that is too old, who would otherwise get a blank or broken page. This file is not
// bundled, and is written so that any browser can read it. The versions are the `target` of vite.config.ts.
(function () {
  var isNewEnough =
    window.CSS &&
    window.Intl &&
    Intl.Segmenter &&
    [].findLast &&
    CSS.supports("height", "100dvh") &&
    CSS.supports("selector(:has(a))");
  if (isNewEnough) return;

  var words = /^de\b/i.test(navigator.language)
    ? {
        title: "Dieser Browser ist zu alt für hexhold",
        help: "Aktualisiere ihn, oder öffne den Link auf einem anderen Gerät. Nötig ist mindestens Safari oder iOS 15.4, Chrome oder Edge 108 oder Firefox 125.",
        anyway: "Trotzdem versuchen"
      }
    : {
        title: "This browser is too old for hexhold",
        help: "Update it, or open the link on another device. It takes at least Safari or iOS 15.4, Chrome or Edge 108, or Firefox 125.",
        anyway: "Try anyway"
      };

  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  }

  var notice = add(
    document.body,
    "div",
    "position:fixed;top:0;right:0;bottom:0;left:0;z-index:1000;overflow:auto;padding:15vh 24px 24px;" +
      "background:#14618c;color:#fff;font:18px/1.4 sans-serif;text-align:center",
    ""
  );
  notice.setAttribute("role", "alert");
  add(notice, "h1", "margin:0;font:bold 26px/1.2 sans-serif", words.title);
  add(notice, "p", "max-width:28em;margin:20px auto", words.help);
  add(
    notice,
    "button",
    "padding:12px 20px;border:0;border-radius:12px;background:#ffcb3d;color:#33241c;font:inherit",
    words.anyway
  ).onclick = function () {
    document.body.removeChild(notice);
  };
})();
