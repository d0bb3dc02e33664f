// Starts PyScript under a strict Content-Security-Policy, and lends Python a DOM patcher.
import { Idiomorph } from "./idiomorph.js";
import "./offline.js";
import { dropWorkerHook } from "./patches.js";
import { hooks } from "./runtime/core.js";

dropWorkerHook(hooks);

// The drawings wait for the app, so that Python has the connection to itself.
const art = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "./art.css" });
addEventListener("hanpan:ready", () => document.head.append(art), { once: true });

// Running code sets these, and no view knows of them: a dialog is open, a piece moves, a finger is down.
const LIVE_ATTRIBUTES = new Set(["open", "style", "data-pressed", "data-armed"]);
const beforeAttributeUpdated = (name) => !LIVE_ATTRIBUTES.has(name);

// Most of a region is unchanged. A field's value is no part of its node, so one must be looked at.
const FIELDS = "input, textarea";
const beforeNodeMorphed = (node, wanted) =>
  !node.isEqualNode(wanted) || Boolean(node.matches?.(FIELDS) || node.querySelector?.(FIELDS));

// Given a string, Idiomorph would make a whole document to parse it in, which takes longer than the patch.
const parser = document.createElement("template");

// `keepTyping` freezes whatever has the focus, so it must be true only while that is a text field.
window.hanpan.morph = (element, html, keepTyping) => {
  parser.innerHTML = html;
  Idiomorph.morph(element, parser.content.firstChild, {
    morphStyle: "outerHTML",
    ignoreActiveValue: keepTyping,
    callbacks: { beforeAttributeUpdated, beforeNodeMorphed },
  });
  parser.content.replaceChildren();
};
