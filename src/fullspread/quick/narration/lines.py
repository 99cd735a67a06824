"""The wordings. An action's name is its success, as its own crew is told it.

`.failed` is its failure, and `.seen` what other sides are told; they hear nothing of the rest.
Everyone hears an attack's. `who` rolled, `mate` was helped, and `part` is a shield or system.
"""

from typing import Final

LINES: Final[dict[str, list[str]]] = {
    "coordinate": [
        "{who} calls the shots, and {mate} is already moving.",
        "A word from {who}, and {mate} sees the opening.",
        "{who} reads the fight, and tells {mate} where it is going.",
        "{who} gives {mate} exactly the right order.",
        "The bridge falls into step behind {who}.",
    ],
    "coordinate.failed": [
        "{who}'s order is lost in the noise.",
        "{who} calls it a moment too late.",
        "Three reports reach {who} at once, and the moment passes.",
        "{who} guesses wrong about the enemy's next move.",
    ],
    "dodge": [
        "{who} throws {ship} into a tight roll.",
        "{who} stands {ship} on one wing.",
        "The deck tilts as {who} breaks hard to port.",
        "{who} weaves, never holding a line for long.",
        "{who} cuts the drive, and drops {ship} out of their sights.",
        "{who} sends {ship} corkscrewing away.",
    ],
    "dodge.failed": [
        "{who} turns too late.",
        "{ship} answers the helm sluggishly.",
        "{who} jinks straight back into their sights.",
    ],
    "dodge.seen": [
        "{ship} begins to weave.",
        "{ship} rolls away, and keeps rolling.",
        "{ship} jinks hard.",
        "{ship} slews from side to side.",
        "{ship} dives off its line.",
    ],
    "attack-run": [
        "{who} brings {ship} in fast and level.",
        "{who} lines up on {target}, and holds the course.",
        "{who} closes until {target} fills the screen.",
        "{who} swings the bow round onto {target}.",
        "{who} takes {ship} straight down their throat.",
    ],
    "attack-run.failed": [
        "{who} overshoots, and has to come round again.",
        "{target} slides off {who}'s line.",
        "{who} cannot quite bring the bow to bear.",
        "The run goes wide, and {who} pulls up.",
    ],
    "attack-run.seen": [
        "{ship} comes straight at {target}.",
        "{ship} swings in for a pass.",
        "{ship} closes fast.",
        "{ship} drops its nose towards {target}.",
        "{ship} turns in, weapons glowing.",
    ],
    "position": [
        "{who} slips round onto {target}'s {part} shield.",
        "{who} cuts inside {target}'s turn.",
        "{who} loops under {target}, and comes up in just the right place.",
        "{who} outflies {target}.",
    ],
    "position.guard": [
        "{who} swings {ship} to put the {part} shield in the way.",
        "{who} turns {ship}'s good side to {target}.",
        "Wherever {target} goes, {who} keeps the {part} shield towards it.",
    ],
    "position.failed": [
        "{who} fights for the angle, and loses it.",
        "{target} turns with {ship}, and gives nothing away.",
        "{who} runs out of room to turn.",
    ],
    "position.seen": [
        "{ship} works round to {target}'s {part} shield.",
        "{ship} finds an angle on {target}'s {part} shield.",
        "{ship} hangs off {target}'s {part} shield.",
    ],
    "position.guard.seen": [
        "{ship} turns its {part} shield to {target}.",
        "{ship} pivots, and shows {target} its {part} shield.",
        "{ship} hides behind its {part} shield.",
    ],
    "position.failed.seen": [
        "{ship} tries for a better angle, and cannot find one.",
        "{ship} circles, and gains nothing.",
    ],
    "break-off": [
        "{who} finds a clear heading, and opens the throttle.",
        "{who} pulls {ship} away from the fight.",
    ],
    "break-off.failed": [
        "{who} runs, but cannot shake the pursuit.",
        "Every heading that {who} tries is cut off.",
    ],
    "break-off.seen": [
        "{ship} turns tail, and is pulling away.",
        "{ship} runs for open space, and the gap grows.",
    ],
    "break-off.failed.seen": [
        "{ship} tries to run, and is headed off.",
        "{ship} makes a dash for it, and gets nowhere.",
    ],
    "aim": [
        "{who} holds a hard lock on {target}.",
        "{who} feeds Tactical a clean firing solution.",
        "{who} picks {target} out of the clutter.",
        "{who} works out where {target} will be next.",
        "{who} finds a flutter in {target}'s shields.",
        "{who} paints {target} from stem to stern.",
    ],
    "aim.failed": [
        "{who} gets nothing but ghosts.",
        "The lock slips away from {who}.",
        "Static washes over {who}'s board.",
        "{who} tracks an echo for a moment too long.",
    ],
    "locate": [
        "{who} pinpoints {target}'s {part}.",
        "{who} marks {target}'s {part} on the screen.",
        "{who} traces the power lines to {target}'s {part}.",
    ],
    "locate.failed": [
        "{who} cannot pick out {target}'s {part}.",
        "{target}'s plating hides its {part} from {who}.",
        "{who} has it for a second, and loses it.",
    ],
    "phasers": [
        "{ship}'s phasers rake {target}: {blow}.",
        "{ship} fires, and lands {blow} on {target}.",
        "A beam leaps from {ship} to {target}, for {blow}.",
        "{ship} catches {target} with {blow}.",
        "Light stabs out from {ship}, and {target} takes {blow}.",
        "{ship} walks its fire across {target}: {blow}.",
        "{ship}'s banks flare, and score {blow} on {target}.",
    ],
    "phasers.failed": [
        "{ship}'s phasers carve empty space.",
        "{ship} fires, and {target} is no longer there.",
        "A beam from {ship} passes just over {target}.",
        "{ship} shoots wide of {target}.",
        "{ship}'s fire lights up the dark behind {target}.",
        "{ship} leads {target} by too much.",
    ],
    "torpedoes": [
        "{ship}'s torpedoes run true, and {target} takes {blow}.",
        "A salvo from {ship} bursts on {target}: {blow}.",
        "{target} vanishes in the flash of {ship}'s torpedoes: {blow}.",
    ],
    "torpedoes.failed": [
        "{ship}'s torpedoes streak past {target}, into the dark.",
        "{ship}'s salvo bursts well short of {target}.",
        "{target} threads the gap between {ship}'s torpedoes.",
    ],
    "covering-fire": [
        "{ship} fills the sky with fire, and {target}'s gunners flinch.",
        "{ship} pins {target} down.",
        "{ship}'s barrage blinds {target}'s gunsights.",
    ],
    "covering-fire.failed": [
        "{target} flies through {ship}'s barrage untroubled.",
        "{ship} sprays fire, and {target} ignores it.",
    ],
    "extra-power": [
        "{who} coaxes a little more from the engines.",
        "{who} takes the safeties off the core.",
        "The lights dim as {who} finds power from somewhere.",
        "{who} bypasses a relay that was only in the way.",
        "{who} runs the needles into the red.",
        "{who} shuts down three empty decks.",
    ],
    "extra-power.failed": [
        "{who} has nothing more to give.",
        "A breaker trips under {who}'s hand.",
        "The core shudders, and {who} backs off.",
        "{who} gets sparks, and no power.",
    ],
    "reinforce": [
        "{who} pours power into the {part} shield.",
        "{who} rebuilds the {part} shield, layer by layer.",
        "The {part} emitters howl as {who} drives them.",
    ],
    "reinforce.failed": [
        "The {part} emitters will not take the load from {who}.",
        "{who}'s surge bleeds away before it reaches the shield.",
    ],
    "reinforce.seen": [
        "{ship}'s {part} shield brightens.",
        "{ship}'s {part} shield surges with fresh power.",
    ],
    "shift": [
        "{who} drags shield strength {part}.",
        "{who} robs one shield to pay the other.",
        "{who} rebalances the grid.",
    ],
    "shift.failed": [
        "The shield grid refuses {who}'s transfer.",
        "{who} cannot get the two shields into phase.",
    ],
    "shift.seen": [
        "{ship}'s shields ripple, and thicken {part}.",
        "Strength flows into {ship}'s {part} shield.",
    ],
    "repair": [
        "{who} gets the {part} patched.",
        "{who} fixes the {part} with whatever is to hand.",
        "{who} crawls out of a hatch, filthy and pleased.",
    ],
    "repair.failed": [
        "{who} needs more time with the {part}.",
        "{who}'s patch does not hold.",
    ],
    "repair.seen": [
        "Welding lights flicker on {ship}.",
        "{ship} is mending its {part}.",
    ],
    "jam": [
        "{who} floods {target}'s sensors with noise.",
        "{who} gives {target} three ships to shoot at.",
        "{who} finds {target}'s frequency, and sits on it.",
        "{who} plays {target}'s own signal back at it.",
    ],
    "jam.failed": [
        "{target} burns through {who}'s jamming.",
        "{target} changes frequency faster than {who} can follow.",
        "{who} jams the wrong band.",
    ],
    "jam.seen": [
        "Static from {ship} crawls over {target}'s screens.",
        "{ship} fills the channels with noise.",
    ],
    "demand": [
        "{who} lays out {target}'s position, calmly. A long silence follows.",
        "{who} offers terms, and {target} listens.",
    ],
    "demand.failed": [
        "{target} answers {who} with a curse.",
        "{target} closes the channel on {who}.",
    ],
    "demand.seen": [
        "{ship} demands surrender, and there is no good answer.",
        "{ship}'s terms are too good for {target} to refuse.",
    ],
    "demand.failed.seen": [
        "{ship} demands surrender. {target} refuses.",
        "{ship} offers terms, and {target} throws them back.",
    ],
    "steady": [
        "{who} puts a hand on {mate}'s shoulder.",
        "{who} reminds {mate} to breathe.",
        "{who} has something for {mate}'s nerves.",
        "A dry remark from {who} settles {mate}.",
    ],
    "steady.failed": [
        "{mate} waves {who} away.",
        "{who} cannot reach {mate} across the pitching deck.",
        "{who} picks the wrong moment.",
    ],
    "treat": [
        "{who} gets {mate} back in the chair.",
        "{who} closes the cut, and {mate} can see straight again.",
    ],
    "treat.failed": [
        "{mate} will not sit still for {who}.",
        "The deck lurches, and {who}'s kit goes flying.",
    ],
    "damage-control": [
        "{who}'s teams clear the way for Engineering.",
        "{who} has the fires out before anyone reports them.",
        "{who} leads a party into the smoke.",
        "{who} seals a leak with a bulkhead and bad language.",
    ],
    "damage-control.failed": [
        "{who}'s teams are stuck behind a jammed door.",
        "{who} is on the wrong deck.",
        "Smoke drives {who}'s party back.",
    ],
    "raid": [
        "{who}'s party wrecks {target}'s {part}, and is gone.",
        "{who} plants a charge in {target}'s {part}, and beams home.",
    ],
    "raid.failed": [
        "{who}'s party is thrown back off {target}.",
        "{who} walks into an ambush aboard {target}, and barely gets out.",
    ],
    "raid.seen": [
        "Raiders from {ship} wreck {target}'s {part}.",
        "Boarders from {ship} blow up {target}'s {part}, and vanish.",
    ],
    "raid.failed.seen": [
        "{target} throws back boarders from {ship}.",
        "Raiders from {ship} are driven off {target}.",
    ],
    "beam-teams": [
        "{who} drops repair teams just where they are needed.",
        "{who} beams welders across three decks.",
        "{who} has tools and hands in place in seconds.",
        "{who} moves a crew past a blocked corridor.",
    ],
    "beam-teams.failed": [
        "Interference keeps {who}'s teams on the pad.",
        "{who} sends the tools, but not the people.",
        "{who} cannot get a safe lock inside the hull.",
    ],
    "beam-raid": [
        "{who} slips the raiding party through {target}'s open shield.",
        "{who} times it between two volleys, and the party is aboard {target}.",
    ],
    "beam-raid.failed": [
        "{who} cannot hold a lock on {target}. The raid is off.",
        "The gap closes on {who}, and the party stays home.",
    ],
    "beam-survivors": [
        "{who} pulls survivors off {target}.",
        "Figures from {target} shimmer onto {who}'s pad.",
    ],
    "beam-survivors.failed": [
        "{who} loses the signals from {target}.",
        "There is too much radiation round {target} for {who}.",
    ],
    "beam-survivors.seen": [
        "{ship} beams survivors off {target}.",
    ],
    "improvise": [
        "{who} tries something new:",
        "{who} throws away the manual:",
        "{who} plays a hunch:",
    ],
    "improvise.failed": [
        "{who} takes a gamble:",
        "{who} tries something new:",
        "{who} goes out on a limb:",
    ],
    "courage": [
        "{who} digs deep.",
        "{who} will not let it go.",
        "{who} holds on a moment longer.",
        "{who} refuses to settle for that.",
        "{who} finds something extra.",
    ],
    "dramatic": [
        "Brilliant!",
        "One for the textbooks!",
        "Flawless!",
        "They will be telling this one for years!",
        "Nobody does it better!",
    ],
    "dramatic.failed": [
        "All ones! Sparks fountain from the console.",
        "All ones! Every alarm on the board goes off.",
        "All ones! Something expensive goes bang.",
    ],
    "shield": [
        "{ship}'s {part} shield flares.",
        "Fire splashes across {ship}'s {part} shield.",
        "{ship} rocks behind its {part} shield.",
        "{ship}'s {part} shield glows white.",
        "The blow rings through {ship}'s {part} shield.",
        "{ship}'s {part} shield ripples like water.",
    ],
    "shield.down": [
        "{ship}'s {part} shield collapses!",
        "{ship}'s {part} shield flickers, and dies!",
        "With a last flash, {ship}'s {part} shield is down!",
    ],
    "holed": [
        "Plating peels away from {ship}.",
        "The shot bites into {ship}'s hull.",
        "{ship} trails air and sparks.",
        "Fire blooms along {ship}'s flank.",
        "{ship} staggers as the hull gives way.",
    ],
    "system": [
        "Something explodes in {ship}'s {part}.",
        "The hit finds {ship}'s {part}.",
        "Smoke pours from {ship}'s {part}.",
    ],
    "shaken": [
        "{who} is thrown to the deck.",
        "A panel bursts in front of {who}.",
        "{who} gets up slowly, ears ringing.",
        "A falling beam just misses {who}.",
    ],
    "survives": [
        "By all rights {ship} should be dead in space. Somehow it holds together.",
    ],
    "fighting": [
        "{ship} comes back to life.",
        "{ship} is back in the fight.",
    ],
    "disabled": [
        "{ship}'s lights go out, and it begins to drift.",
        "{ship} tumbles, dead in space.",
        "{ship}'s engines gutter and fail.",
    ],
    "surrendered": [
        "{ship} powers down its weapons, and surrenders.",
        "{ship} drops its shields, and signals surrender.",
    ],
    "fled": [
        "{ship} dwindles to a point, and is gone.",
        "{ship} leaps away into the dark.",
    ],
    "arrival": [
        "A new contact: {ship} joins the fight.",
        "{ship} drops in out of nowhere.",
    ],
}
