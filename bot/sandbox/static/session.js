// The page's link to the stand-in: the latest state, the member's actions, and notices of what failed.

import { button, byId, div, h } from "./dom.js";

export const session = { state: null, member: sessionStorage.getItem("member") ?? "" };

let poll = new AbortController();
let offline = null;

export async function follow(onChange) {
  let after = "";
  for (;;) {
    poll = new AbortController();
    const query = new URLSearchParams({ member: session.member, after });
    const before = session.state;
    try {
      session.state = await (await fetch(`/page/state?${query}`, { signal: poll.signal })).json();
    } catch {
      after = "";
      if (poll.signal.aborted) continue;
      offline ??= notify("The sandbox has stopped.", "This page reconnects when you start it again.");
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    offline?.remove();
    offline = null;
    after = session.state.version;
    session.member = session.state.me;
    const unseen = session.state.refused - (before?.refused ?? 0);
    for (const { method, error, reason } of unseen > 0 ? session.state.refusals.slice(-unseen) : []) {
      const unanswered = error === "operation_timeout" || error === "dispatch_failed";
      const headline = unanswered ? "The bot didn’t answer." : "Slack would refuse this.";
      notify(headline, `${method}: ${reason} (${error})`);
    }
    onChange();
  }
}

export function become(member) {
  session.member = member;
  sessionStorage.setItem("member", member);
  poll.abort();
}

// Resolves to whether the stand-in took the action.
export async function act(action) {
  for (const notice of [...byId("notices").children]) if (notice !== offline) notice.remove();
  const reply = await post("/page/act", JSON.stringify({ member: session.member, ...action }));
  return reply !== null;
}

export async function upload(file) {
  const query = new URLSearchParams({ member: session.member, name: file.name });
  return (await post(`/page/files?${query}`, file))?.id;
}

async function post(url, body) {
  let problem = "The sandbox didn’t answer. Is it still running?";
  try {
    const response = await fetch(url, { method: "POST", body });
    problem =
      response.status === 413 ? "That file is too large." : "The sandbox failed. Its terminal says why.";
    const reply = await response.json();
    if (!reply.problem) return reply;
    problem = reply.problem;
  } catch {
    // `problem` already says how far the request got.
  }
  notify(problem);
  return null;
}

function notify(headline, detail) {
  const dismiss = () => notice.remove();
  const cross = button({ class: "cross", "aria-label": "Dismiss notice", onclick: dismiss }, "×");
  const notice = div("notice", h("p", {}, h("strong", {}, headline), detail && ` ${detail}`), cross);
  byId("notices").append(notice);
  return notice;
}

export const me = () => session.state.members.find((member) => member.id === session.state.me);

// Slack shows times in the reader's zone.
export function formatTime(seconds, options, locale = "en-US") {
  return new Date(seconds * 1000).toLocaleString(locale, { ...options, timeZone: me().tz });
}
