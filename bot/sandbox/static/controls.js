// Block Kit's interactive elements.
//
// Each takes the element and { value, label, fire }: its present value, its accessible name, and what
// sends its action. One that holds a value gives its node a `read` function.

import { button, div, h, newId } from "./dom.js";
import { isWebLink, textNodes } from "./mrkdwn.js";
import { session, upload } from "./session.js";

const words = (text) => textNodes(text).join("");
const holding = (node, read = () => node.value || null) => Object.assign(node, { read });

function confirmed(confirm) {
  if (!confirm) return true;
  const title = newId();
  const answer = (text, value, style) =>
    h("button", { class: style, onclick: () => dialog.close(value) }, words(text));
  const dialog = h(
    "dialog",
    { role: "alertdialog", "aria-labelledby": title },
    h("header", {}, h("h2", { id: title }, words(confirm.title))),
    div("blocks text", textNodes(confirm.text)),
    h("footer", {}, answer(confirm.deny, "no"), answer(confirm.confirm, "yes", confirm.style ?? "primary")),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

async function choose({ confirm, url }, fire) {
  if (!(await confirmed(confirm))) return;
  if (url && isWebLink(url)) window.open(url, "_blank", "noreferrer");
  fire();
}

function pushButton(element, { fire }) {
  const attributes = { class: element.style, "aria-label": element.accessibility_label };
  return button({ ...attributes, onclick: () => choose(element, fire) }, words(element.text));
}

function overflow(element, { fire }) {
  const item = (option) => {
    const onclick = () => {
      menu.hidePopover();
      choose({ confirm: element.confirm, url: option.url }, () => fire(option.value));
    };
    return button({ onclick }, words(option.text));
  };
  // A popover, because a scrolling modal would clip an ordinary menu.
  const menu = h("div", { id: newId(), class: "menu", popover: true }, element.options.map(item));
  const opener = button({ popovertarget: menu.id, "aria-label": "More options" }, "⋯");
  menu.addEventListener("beforetoggle", () => {
    const { right, bottom } = opener.getBoundingClientRect();
    menu.style.top = `${Math.min(bottom + 4, innerHeight - 40 * element.options.length - 20)}px`;
    menu.style.left = `${Math.max(8, right - 220)}px`;
  });
  return h("div", {}, opener, menu);
}

function ticks(type, options, { value, label, fire }) {
  const name = newId();
  const row = (option) => {
    const checked = [value].flat().includes(option.value);
    const description = option.description && h("small", {}, textNodes(option.description));
    const text = h("span", { class: "text" }, textNodes(option.text), description);
    return h("label", {}, h("input", { type, name, value: option.value, checked }), text);
  };
  const role = type === "radio" ? "radiogroup" : "group";
  const attributes = { class: "ticks", role, "aria-label": label, onchange: () => fire?.() };
  const node = h("div", attributes, options.map(row));
  const ticked = () => [...node.querySelectorAll(":checked")].map((input) => input.value);
  return holding(node, () => (type === "radio" ? (ticked()[0] ?? null) : ticked()));
}

function select(element, { value, label, fire }) {
  const item = (option) =>
    h("option", { value: option.value, selected: option.value === value }, words(option.text));
  const group = ({ label, options }) => h("optgroup", { label: words(label) }, options.map(item));
  const onchange = () => node.value && choose({ confirm: element.confirm }, () => fire?.());
  const blank = h("option", { value: "" }, words(element.placeholder) || "Select an option");
  const items = element.option_groups?.map(group) ?? offered(element).map(item);
  const node = h("select", { "aria-label": label, onchange }, blank, items);
  return holding(node);
}

function multiSelect(element, context) {
  const node = ticks("checkbox", offered(element), context);
  node.classList.add("boxed");
  return node;
}

function offered(element) {
  const option = (value, text) => ({ value, text: { type: "plain_text", text } });
  const { members, conversations } = session.state;
  if (element.type.includes("users")) return members.map(({ id, name }) => option(id, name));
  if (!element.type.includes("conversations")) {
    return element.options ?? element.option_groups.flatMap((group) => group.options);
  }
  return conversations
    .filter(({ kind }) => element.filter?.include?.includes(kind) ?? true)
    .map(({ id, name, kind }) => option(id, kind === "im" ? "quizbot" : `#${name}`));
}

function typed(element, { value, label, fire }) {
  const inputmode = element.type === "number_input" ? "decimal" : null;
  const placeholder = words(element.placeholder);
  const attributes = { "aria-label": label, placeholder, inputmode, autocomplete: "off" };
  const node = element.multiline ? h("textarea", { ...attributes, rows: 4 }) : h("input", attributes);
  node.value = value ?? "";
  const triggers = element.dispatch_action_config?.trigger_actions_on ?? ["on_enter_pressed"];
  if (fire && triggers.includes("on_character_entered")) node.addEventListener("input", () => fire());
  if (fire && triggers.includes("on_enter_pressed")) {
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      fire();
    });
  }
  return holding(node);
}

function picker(type, { value, label, fire }) {
  const node = h("input", { type, value, "aria-label": label, onchange: () => node.value && fire?.() });
  return holding(node);
}

function fileInput(element, { value, label }) {
  // A promise while uploading, so that a quick submit waits for the files.
  let ids = value ?? [];
  const earlier = h("small", {}, ids.length ? `${ids.length} already attached` : "");
  const onchange = ({ target }) => {
    earlier.remove();
    ids = Promise.all([...target.files].map(upload)).then((all) => all.filter(Boolean));
  };
  const accept = element.filetypes?.map((type) => `.${type}`).join(",");
  const multiple = element.max_files !== 1;
  const input = h("input", { type: "file", accept, multiple, "aria-label": label, onchange });
  return holding(h("div", {}, input, earlier), () => ids);
}

export const CONTROLS = {
  button: pushButton,
  overflow,
  checkboxes: (element, context) => ticks("checkbox", element.options, context),
  radio_buttons: (element, context) => ticks("radio", element.options, context),
  static_select: select,
  conversations_select: select,
  multi_static_select: multiSelect,
  multi_conversations_select: multiSelect,
  multi_users_select: multiSelect,
  plain_text_input: typed,
  number_input: typed,
  timepicker: (_, context) => picker("time", context),
  datepicker: (_, context) => picker("date", context),
  file_input: fileInput,
};
