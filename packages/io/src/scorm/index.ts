import type { GameSet } from "@wordtangle/core";
import { strToU8, zipSync } from "fflate";
import { encodeSetCode } from "../sets/set-code.ts";
import { checkedSet, setId } from "../sets/set-document.ts";
import { pageWith } from "../share/code-text.ts";

const PAGE = "index.html";
/** The longest title that SCORM 1.2's schema allows. */
const TITLE_CHARACTERS = 200;

/**
 * A SCORM 1.2 package, as a zip, that plays the set in a learning platform. `template` is the web
 * app's `single.html`. The same set and template give the same bytes.
 */
export function scormPackage(set: GameSet, template: string): Uint8Array {
  const files = {
    "imsmanifest.xml": strToU8(manifestOf(set)),
    [PAGE]: strToU8(pageWith(template, encodeSetCode(set), " data-scorm")),
  };
  return zipSync(files, { mtime: new Date(2000, 0, 1) });
}

function manifestOf(set: GameSet): string {
  const title = xmlText(
    [...(checkedSet(set).title || "WordTangle")].slice(0, TITLE_CHARACTERS).join(""),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="wordtangle-${setId(set)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="set">
    <organization identifier="set">
      <title>${title}</title>
      <item identifier="games" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A checked title has no control codes, which leaves two characters that XML cannot hold. */
function xmlText(text: string): string {
  return text
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
