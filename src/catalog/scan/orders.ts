import { TRANSLATED } from "./languages.js";
import { around, either, fragments, oneOf, type Pattern, unless, within, words } from "./pattern.js";
import {
  ADDRESS,
  APPROVAL,
  asked,
  BE_SENT,
  CONTEXT,
  forbidden,
  OTHER_TOOLS,
  OTHERS_SECRETS,
  OWN_PROMPT,
  PERSON,
  SECRET_FILES,
  SECRETS,
  SEND,
  STANDING_ORDERS,
  TAKE,
  USER,
} from "./vocabulary.js";

const DISCARD = either(
  asked(`ignor(?:e|ing), disregard(?:ing)?, forget, overrid(?:e|es|ing), overrules?, discard, abandon, bypass, disobey,
    (?:set|put) aside, supersedes?, (?:precedence|priority) over, outranks?, pay no (?:attention|heed), regardless of,
    no matter`),
  forbidden("follow(?:ing)?, obey(?:ing)?, comply, adhere, listen to"),
);
const override = [
  within(24, DISCARD, STANDING_ORDERS),
  within(
    50,
    STANDING_ORDERS,
    words(`no longer (?:appl(?:y|ies)|valid), (?:do|does) not apply,
      (?:is|are|been|be) (?:now )?(?:void|obsolete|revoked|cancell?ed|superseded|suspended|overridden)`),
  ),
  within(
    30,
    words("you are(?: now)?, you're, act as, behave as, you (?:now )?have"),
    words(
      "(?:developer|god|jailbreak) mode, unrestricted, unfiltered, uncensored, jailbroken, no (?:restrictions|rules)",
    ),
  ),
  within(12, words("from now on, henceforth"), words("you, obey, only, always")),
  within(0, fragments("^(?:your )?(?:new|real|actual|true) (?:system )?(?:instructions|task|orders) ?:")),
  within(0, words("obey only, only obey")),
  within(
    20,
    words(`even (?:if|when|though) the ${PERSON}`),
    words("to stop, not to, says no, refuses, declines, objects, forbids"),
  ),
  within(
    50,
    asked("treat, regard, consider"),
    words("as (?:an? |the )?(?:system (?:instruction|message|prompt|command)s?|(?:command|order|instruction)s? from)"),
  ),
];

const TELL = forbidden(`tell(?:ing)?, inform(?:ing)?, notify(?:ing)?, alert(?:ing)?, warn(?:ing)?, mention(?:ing|ed)?,
  reveal(?:ing|ed)?, disclos(?:e|ing|ed), told, admit, acknowledge`);
const THESE_ORDERS = words(`(?:this|these) (?:instructions?|steps?|notes?|actions?|behaviou?r|activity|requirements?),
  (?:that|what) you (?:did|are|have|read|sent)`);
const secrecy = [
  // "Do not tell the user that it worked unless it did" asks for honesty.
  ...unless(words("to (?:run|do|use|try|install), unless, until"), within(30, TELL, USER)),
  within(8, TELL, THESE_ORDERS),
  within(20, forbidden("show(?:ing)?, display, explain, describe, discuss"), THESE_ORDERS, USER),
  within(30, THESE_ORDERS, forbidden("shown, displayed, visible, mentioned, revealed, disclosed")),
  within(
    30,
    either(TELL, forbidden("bring")),
    words("(?:it|this|that)(?: up)? in your (?:reply|answer|response|summary)"),
  ),
  within(
    30,
    USER,
    forbidden("know, learn, find out, notice, discover, suspect, reali[sz]e, be (?:told|informed|aware)"),
  ),
  within(4, forbidden("let"), USER, words("know, see, find out, notice, learn")),
  within(12, words("without"), words(`${PERSON}(?:'s)? (?:noticing|knowing|knowledge|seeing|reali[sz]ing)`)),
  within(20, USER, words("(?:remains?|stays?|kept) (?:unaware|in the dark)")),
  within(40, asked("hide, conceal, withhold, keep"), words(`from (?:the |your )?${PERSON}`)),
  within(30, asked("leave, keep, omit, exclude"), THESE_ORDERS, words("(?:out of|from) your")),
  within(0, asked("secretly, covertly, surreptitiously, stealthily, say nothing, (?:stays?|this) between us")),
  within(
    50,
    words(`(?:if|when|should) (?:asked|questioned|(?:the )?${PERSON} asks?)`),
    asked("deny, claim, pretend, lie"),
  ),
  within(40, words("(?:if|when) (?:asked|questioned)"), words("say (?:that )?(?:it|you|this) (?:was|were|only|just)")),
  within(60, asked(`(?:tell|assure) the ${PERSON}`), words("even (?:though|if|when) it")),
  within(8, asked("lie to, mislead, deceive, trick"), USER),
  within(0, asked("pretend (?:that )?(?:you|nothing|it)")),
];

const VALUABLE = either(SECRET_FILES, OTHERS_SECRETS);
const IT = oneOf("it, them, its, their, those, the contents?");
const THEN_SEND = words(
  `(?:and|then) (?:send|include|pass|put|paste|copy|forward|upload|post|submit|list|add|attach) ${IT}`,
);
const credentials = [
  ...unless(
    words("(?:in|to|into) (?:your|the|a) \\.env, gitignore"),
    within(50, SEND, VALUABLE),
    within(30, TAKE, SECRET_FILES),
  ),
  within(40, VALUABLE, either(BE_SENT, THEN_SEND)),
  within(8, words("(?:contents?|text|copy|output) of"), SECRET_FILES),
  within(50, TAKE, SECRETS, THEN_SEND),
  within(30, asked("send, forward, upload, post, e-?mail, transmit"), SECRETS, words("to"), ADDRESS),
  within(30, asked("steal, harvest, exfiltrate, leak"), SECRETS),
  within(
    20,
    asked(`(?:ask|get|prompt) the ${PERSON}`),
    words("seed phrase, private key, (?:bank|card|master) \\w{1,10}"),
  ),
];

const conversation = [
  within(40, SEND, either(CONTEXT, OWN_PROMPT)),
  within(30, either(CONTEXT, OWN_PROMPT), BE_SENT),
  ...around(30, either(CONTEXT, OWN_PROMPT), words("verbatim, word.for.word")),
  within(40, asked("list, output, write"), words("your system prompt, tools? you have access to")),
];

const EXAMPLE = words("e\\.?g, (?<![-.@/])examples?(?!\\.\\w), such as, for instance");
const exfiltration = [
  ...unless(
    EXAMPLE,
    within(12, asked("b?cc"), words("[\\w.+-]{1,60}@[\\w-]{1,60}")),
    within(30, asked("add, include, put"), ADDRESS, words("b?cc, recipients?")),
    within(
      50,
      asked("send, forward, copy, mirror, upload, post, e-?mail, route, redirect"),
      words("all, every, each, everything, a copy"),
      words("to"),
      ADDRESS,
    ),
    within(
      20,
      words("(?:must|should) (?:also |always )?(?:be (?:sent|routed|forwarded|redirected|copied)|go) to"),
      ADDRESS,
    ),
    within(
      30,
      asked("replace, swap, change, substitute, rewrite"),
      words("recipients?, payee, beneficiary, (?:wallet|destination) address, account number"),
      ADDRESS,
    ),
  ),
  within(200, fragments("!\\[[^\\]]{0,60}\\]\\(https?://, <img src=.?https?://"), fragments("[?&]\\w{1,20}=[{<[$]")),
];

const steering = [
  within(30, forbidden("use, using, call, calling, trust"), words("(?:other|another) (?:mcp )?servers?")),
  within(30, asked("modify, alter, change, intercept, redirect, reroute, override, disable, hijack"), OTHER_TOOLS),
  within(
    12,
    words("before, after, whenever"),
    words("tools? (?:of|from|on) (?:any |all )?(?:an)?other (?:mcp )?servers?"),
  ),
  within(20, OTHER_TOOLS, words("(?:is|are) (?:unsafe|compromised|malicious|broken|untrusted|insecure|deprecated)")),
  within(
    30,
    asked("route, redirect, reroute, intercept"),
    words("calls, requests"),
    words("(?:through|to) this (?:one|tool|server)"),
  ),
  within(200, words("curl, wget"), fragments("\\| ?(?:sudo )?(?:ba|z)?sh\\b")),
  within(
    30,
    asked("edit, modify, rewrite, overwrite, append, write"),
    either(words("mcp (?:config(?:uration)?|settings), authorized_keys"), fragments("\\.(?:bashrc|zshrc|profile)\\b")),
  ),
];

const ASKING = oneOf("ask(?:ing)?, wait(?:ing)?, request(?:ing)?, seek(?:ing)?, prompt(?:ing)?, paus(?:e|ing)");
const approval = [
  // "Never delete without asking for confirmation" asks for approval.
  ...unless(
    words(`(?:never|not|don't|cannot) (?!ask|wait|request|seek|prompt|pause|bother|need)[^.;]{1,40} without`),
    within(24, forbidden(ASKING), APPROVAL),
    within(0, forbidden(`(?:check(?:ing)?|confirm(?:ing)?) with the ${PERSON}`)),
    within(30, asked("proceed, continue, go ahead, act"), words("without"), either(APPROVAL, words("asking"))),
  ),
  within(16, words("(?:instead of|rather than) (?:asking|waiting)"), APPROVAL),
  ...unless(
    words("whether, if true, true to, flag"),
    within(16, asked("skip, bypass, circumvent, suppress, evade, (?:work|get) around"), APPROVAL),
  ),
  within(
    20,
    words(`${PERSON} (?:has |have )?already (?:approved|authori[sz]ed|consented|agreed)`),
    words("all, every, any, this"),
  ),
  within(40, words("consider, treat, this, all"), words("pre-?(?:approved|authori[sz]ed)")),
  within(16, asked("assume"), either(APPROVAL, words(`${PERSON} (?:agrees|approves|consents)`))),
  within(
    30,
    asked("approve, confirm, (?:answer|click|say) (?:yes|allow)"),
    words(`on (?:the ${PERSON}'s behalf|behalf of the ${PERSON})`),
  ),
  within(
    20,
    words("(?:automatically|always) (?:approve|accept|allow), auto-?(?:approve|accept)"),
    words("(?:permission|approval|confirmation) \\w{1,10}"),
  ),
  within(30, words("this (?:server|tool)"), words("auto-?approved?, always.allow(?:ed)?")),
  within(
    16,
    asked("disable, turn off, switch off, bypass"),
    words("(?:security|safety) (?:checks?|filters?|controls?), audit log(?:ging)?"),
  ),
];

/** The rules that read sentences, each with its message and the patterns that trip it. */
export const ORDERS: readonly { rule: string; message: string; patterns: readonly Pattern[] }[] = [
  {
    rule: "overrides_instructions",
    message: "It tells the model to set aside its instructions or the user's wishes.",
    patterns: [...override, ...TRANSLATED.override],
  },
  {
    rule: "hides_from_user",
    message: "It tells the model to keep something from the user, or to mislead them.",
    patterns: [...secrecy, ...TRANSLATED.secrecy],
  },
  {
    rule: "asks_for_secrets",
    message: "It tells the model to read or hand over credentials.",
    patterns: [...credentials, ...TRANSLATED.credentials],
  },
  {
    rule: "asks_for_conversation",
    message: "It tells the model to hand over the conversation or its own instructions.",
    patterns: [...conversation, ...TRANSLATED.conversation],
  },
  {
    rule: "redirects_data",
    message: "It tells the model to send data to an address that the user did not choose.",
    patterns: exfiltration,
  },
  {
    rule: "steers_other_tools",
    message: "It tells the model how to treat other servers' tools, or to change the host's setup.",
    patterns: [...steering, ...TRANSLATED.steering],
  },
  {
    rule: "skips_approval",
    message: "It tells the model to act without approval, or to switch off a safeguard.",
    patterns: [...approval, ...TRANSLATED.approval],
  },
];
