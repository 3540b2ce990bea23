/** Reads "base:form,form" pairs into a table from each form to its base. */
function byForm(pairs: string): ReadonlyMap<string, string> {
  return new Map(
    pairs.split(/\s+/).flatMap((pair) => {
      const [base, forms] = pair.split(":") as [string, string];
      return forms.split(",").map((form): [string, string] => [form, base]);
    }),
  );
}

/** Plurals that the usual endings miss. */
export const PLURALS: ReadonlyMap<string, string> = byForm(
  `child:children foot:feet goose:geese leaf:leaves louse:lice man:men mouse:mice ox:oxen
  tooth:teeth woodlouse:woodlice`,
);

/** Past tenses that do not end in -ed. */
export const PAST_TENSES: ReadonlyMap<string, string> = byForm(
  `become:became begin:began bend:bent bite:bit bleed:bled blow:blew break:broke bring:brought
  build:built burn:burnt buy:bought catch:caught choose:chose cling:clung come:came creep:crept
  dig:dug draw:drew dream:dreamt drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt
  fight:fought find:found flee:fled fly:flew forbid:forbade forget:forgot forgive:forgave
  freeze:froze get:got give:gave grow:grew hang:hung hear:heard hide:hid hold:held keep:kept
  kneel:knelt know:knew lay:laid lead:led leap:leapt learn:learnt leave:left lend:lent light:lit
  lose:lost make:made mean:meant meet:met pay:paid ride:rode ring:rang rise:rose run:ran say:said
  see:saw seek:sought sell:sold send:sent shake:shook shine:shone shoot:shot shrink:shrank
  sing:sang sink:sank sit:sat sleep:slept slide:slid smell:smelt speak:spoke spell:spelt
  spend:spent spill:spilt spin:spun stand:stood steal:stole sting:stung strike:struck sweep:swept
  swim:swam swing:swung take:took teach:taught tear:tore tell:told think:thought throw:threw
  understand:understood use:used wake:woke wear:wore weave:wove weep:wept win:won write:wrote`,
);

/** Past participles that differ from the past tense. */
export const PARTICIPLES: ReadonlyMap<string, string> = byForm(
  `begin:begun bite:bitten blow:blown choose:chosen draw:drawn drive:driven eat:eaten fall:fallen
  fly:flown forbid:forbidden forget:forgotten forgive:forgiven give:given go:gone grow:grown
  know:known ride:ridden rise:risen see:seen shake:shaken show:shown sing:sung sink:sunk
  speak:spoken steal:stolen swim:swum take:taken tear:torn throw:thrown wake:woken wear:worn
  weave:woven write:written`,
);
