// One conversation's messages, with a divider for each day.

import { drawSurface } from "./blocks.js";
import { div, h, patch } from "./dom.js";
import { nearDay } from "./mrkdwn.js";
import { formatTime, session } from "./session.js";

export function drawMessages(container, messages) {
  const rows = [];
  let lastDay = null;
  for (const message of messages) {
    const day =
      nearDay(Number(message.ts)) ??
      formatTime(message.ts, { weekday: "long", month: "long", day: "numeric" });
    if (day !== lastDay) rows.push({ day, id: `${day} ${message.id}` });
    rows.push(message);
    lastDay = day;
  }
  const draw = (row) => (row.day ? h("p", { class: "day" }, h("span", {}, row.day)) : frame(row));
  patch(container, rows, (row) => `${session.state.me} ${row.id}`, draw).forEach((node, index) => {
    const message = rows[index];
    if (message.day) return;
    const blocks = message.blocks ?? [{ type: "section", text: { type: "mrkdwn", text: message.text } }];
    drawSurface(node.querySelector(".blocks"), { ...message, blocks });
  });
}

function frame(message) {
  const download = ({ id, name, size }) => {
    const bytes = h("small", {}, `${size.toLocaleString("en-US")} bytes`);
    return h("a", { class: "file", href: `/page/files/${id}`, download: name }, name, bytes);
  };
  return h(
    "article",
    { class: message.private ? "message private" : "message" },
    h("img", { src: "/static/icon.svg", alt: "", width: 36, height: 36 }),
    h(
      "header",
      {},
      h("strong", {}, "quizbot"),
      h("span", { class: "badge" }, "APP"),
      h("time", {}, formatTime(message.ts, { hour: "numeric", minute: "2-digit" })),
      message.private && h("span", { class: "only-you" }, "Only visible to you"),
    ),
    div("body", div("blocks"), message.files?.map(download)),
  );
}
