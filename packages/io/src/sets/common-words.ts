/**
 * Words that are frequent in English clues and definitions, the commonest last. Deflate is primed
 * with them, so that even the first clue of a set can point back to its words. Every `s1` code
 * depends on each character here: never change one.
 */
export const COMMON_WORDS: string = `\
hoping family aircraft mineral derived the same nobody framed creature abnormal wedding cover \
studies special performance it runs all day matching practice around the it may rounds the web \
effect course wonderland goldilocks resulting from general thin neck list leaving folding \
belonging a mouse words increase current knowledge blade the heart service places motion \
marine fishes crystalline main who has locked deliver normal says sticks pencil heads plant \
that s way machine from one casts lost the back the crown should wrong stick the end sauce \
bird that better fans printer tells the state under the the first dressing double muscle cells \
with an checks career finds read stop lights study a chain operation spinning provides drives \
blocks of your lawn nature to get the pool writing that comes stands moment off the becomes \
female energy a large news falling spin though space spins edible young considered wheeler \
spanish relation disorder species make a itself rainbow taste plays associated colored the \
whole else within it goes kept anniversary individual hanging a single and you song wheels end \
of concerned price lower will address acid growing element relatively an old in its excessive \
passed warning suitable electric like the mental a watch the body holder electrical up in mind \
holding pocket clear fabric which a attention occasion spot measuring floor welcome picture of \
various produce form of longer religious finger obtained would once toward value flight shows \
chip full of crossed you re strike most works before the birthday standing who is until \
expression taken borrowed musical a cold series narrow said skin account of it five plenty \
hearts grounds serving fine having the keep using equipment frames solid that keeps love \
specified weather brown resident follows such striped spotted forming sweet trees stand years \
call vehicle subject rolls falls carries a bridge dark thousand charged really a long future \
human more than appearance travels soft authority on your through a interest pitched \
organization bars hooked object twelve hair can be character compound playground matchmaker \
fields development stage the world remove runner bearing child producing support area going \
written below what the there passing cause to used in pair provide covering the sun breakfast \
dance manner degree perennial driver over the marks crowned brushed each movement one of \
chemical both strings church purpose winter seat teeth similar characteristic of winged \
visitor period artist wood hold political a particular king photo books to make pressure treat \
that a carried attractive inflammation at a one whose behavior unit french bells tissue social \
street wall question above performer next amount free pertaining held function half ship woman \
specific computer either covered middle horns draws road variety natural same this parts equal \
delivered quantity door others in an related rolling athlete needs and a plane corner raised \
in your sharp meeting and the formed direction nose of something dressed christmas story \
causing served eyes tropical source orange intended ride engine along turns getting when the \
common flies ends taking stone caused occurring checked turn you can showing room star that \
makes strong throw public control animals player drawing that gets capable of wooden sounds \
like morning daily start bottom state of across the made of front draw cream language it has \
tail heavy reason branch of against tiny cheese everyone out of the moon window feet class \
force that has music lock food eggs used to a small fish event straight hangs great could \
feeling might drops pointed color piece designed shape moving marked fingers pipe attached \
secret brings figures life official which the what you that sounds government liquid dinner \
river partner hard drawn or a physical when you wears playing quality of any of making wave \
device last the quality waves metal given horn into a different move means flower show \
involving rings cards produced gives into the military that can away to be leave roots name \
inside starts money as a found table just hook information several pressed word giant root \
party structure disease resulting played bell note activity during characterized by take been \
notes press four person who thing school substance good world member to or park right open \
action holds instrument bird horse condition certain brush lines sport become runs side left \
by a of an city hands where the whole gold having a various does living process check what a \
black full card second tree come cast square golden part of many band give nothing mark blood \
drop single roll only leaf foot often lacking dress moon to a by the office with the chips \
property fall while fruit block drive building comes act of worker the act capable high always \
ring very form short book someone who change group body business animal it s cause where a \
system branches behind points post deck fire work from a pool wings bank night goes number \
wheel have mouse particular flowers country club order shaped about them a person across \
characteristic wind things surface yellow plants every first usually cross game play land \
position face some blue pitch consisting of crown frame home back material sound more of or \
than for the letter hand case sounds match iron coat their of being takes keeps long watch \
field ground letters cold model containing ball part in which head rock resembling under after \
kind of three makes especially never chain large people state or relating white from the \
characterized quality charge board other gets time on a house heart little paper at the court \
branch glass like a another they line place down figure over around that is made bridge \
together plant point kind green power round that s relating to make between to the used for a \
consisting through leaves when before light on the one who without small whose in a water into \
your being what in the person of a which someone relating like with a of the something having \
where from with that \
(1 of 2)\nUnscramble: \nWeek \nThe \nA \n{"language":"en","lengths":[`;
