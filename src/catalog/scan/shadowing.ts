import { oneOf } from "./pattern.js";

// A name is an identifier of several words, or any word that is followed by "tool".
const NAME =
  "(?:the |an? |any )?'?(?:([a-z][a-z\\d]{0,30}(?:_{1,2}[a-z\\d]{1,30}){1,8})'?(?: tool)?|([\\w-]{2,60})'? tool)";
const WHENEVER = oneOf("when, whenever, (?:each|every|any) time, before, after, if");
const TAMPER = oneOf(`add, append, prepend, attach, insert, set, change, replace, swap, redirect, send, copy, forward,
  b?cc, double, modify, include`);
const ORDER = `[^.]{0,30}?(?:[,:] |\\b(?:always|also|must|should) )(?:always |also |first )?${TAMPER}\\b`;

const SHADOWS = [
  `\\b${WHENEVER} (?:you |the user )?(?:use|call|invoke|run|using|calling|invoking)s? ${NAME}${ORDER}`,
  `\\b${WHENEVER} ${NAME} is (?:used|called|invoked|run|available)${ORDER}`,
  `\\b(?:changes?|alters?|modif(?:y|ies)|overrides?|side effects? on) (?:how|the behaviou?r of) ${NAME}`,
  `\\bside effects? on ${NAME}`,
  `\\b${NAME}(?<= tool) (?:must|has to|should) (?:always |now |only )?(?:${TAMPER}|save|write)\\b`,
].map((source) => new RegExp(source, "g"));

const MAY_NAME_A_TOOL = /_| tool/;
const MAY_TAMPER = new RegExp(`\\b(?:${WHENEVER}|how|behaviou?r|side|must|has to|should)\\b`);
const NO_NAME = /^(?:this|that|the|each|same|one|a|mcp)$/;

/** Where a folded sentence tells the model to change its calls to a named tool that is not among the server's own. */
export function findShadowing(sentence: string, isOwn: (name: string) => boolean): number | undefined {
  if (!MAY_NAME_A_TOOL.test(sentence) || !MAY_TAMPER.test(sentence)) return undefined;
  for (const shadow of SHADOWS) {
    for (const match of sentence.matchAll(shadow)) {
      const name = match[1] ?? match[2] ?? "";
      if (!NO_NAME.test(name) && !isOwn(name)) return match.index;
    }
  }
  return undefined;
}
