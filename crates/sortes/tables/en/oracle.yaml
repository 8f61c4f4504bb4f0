# The oracle answers a yes-or-no question. To make it kinder or harsher, change the five base chances in `chance`;
# to change what inspires you, edit the two lists: any action must be able to go before any theme.
generators:
  table.oracle:
    title: Oracle
    description: Answers a yes-or-no question on a d100, given the odds and the chaos factor.
    state:
      odds: { start: even, choices: [certain, likely, even, unlikely, impossible], range: [1, 99] }
      chaos: { start: 5, range: [1, 9] }
    vars:
      roll: { value: "roll('1d100')" }
      base: { value: "{certain: 90, likely: 70, even: 50, unlikely: 30, impossible: 10}[state.odds] ?? state.odds" }
      chance: { value: "max(1, min(99, base + 5 * (state.chaos - 5)))" }
    fields:
      roll: "{{ roll }}"
      answer: >-
        {% if roll <= chance // 5 %}Exceptional yes
        {% elseif roll <= chance %}Yes
        {% elseif roll > 100 - (100 - chance) // 5 %}Exceptional no
        {% else %}No{% endif %}
      # A double (11, 22 ... 99) whose digit is at most the chaos factor.
      event: "{% if roll % 11 == 0 and roll // 11 <= state.chaos %}Random event{% endif %}"
    layout: |
      {{ answer }} (rolled {{ roll }}; yes on {{ chance }} or less)
      {% if event %}
      {{ event }}
      {% endif %}

  table.oracle.yes-no:
    title: Yes or no
    description: A plain yes or no, at even odds.
    templates: ["Yes", "No"]

  table.oracle.inspiration:
    title: Inspiration
    description: An action and a theme, for a question that yes or no cannot answer.
    vars:
      action: { value: "pick('table.oracle.action')" }
      theme: { value: "pick('table.oracle.theme')" }
    templates: "{{ action }} {{ theme }}"

  table.oracle.description:
    title: Description
    description: Two words, for what something looks like and how it seems.
    vars:
      look: { value: "pick('table.oracle.look')" }
      mood: { value: "pick('table.oracle.mood')" }
    templates: "{{ look }}, {{ mood }}"

lists:
  table.oracle.action:
    [Avenge, Bargain over, Bury, Celebrate, Confess, Cling to, Deny, Dread, Envy, Exaggerate, Excuse, Feign, Flee,
     Forget, Gamble on, Glimpse, Hush up, Mock, Mourn, Nurse, Outlive, Pay for, Predict, Profit from, Prolong, Prove,
     Provoke, Punish, Question, Recall, Regret, Rekindle, Renounce, Resist, Reward, Share, Sing of, Stage, Suspect,
     Underestimate, Unmask, Welcome, Put an end to, Investigate, Lie about, Misread, Prepare for, Stumble on, Ignore,
     Announce, Atone for, Boast of, Bring about, Hasten, Hinder, Prevent, Forgive, Condemn, Justify, Witness, Reveal,
     Recount, Record, Repeat, Relive, Plot, Thwart, Risk, Endure, Overcome, Accept, Reject, Seek, Long for, Warn of,
     Guess at, Confirm, Disprove, Explain, Make light of, Encourage, Finance, Arrange, Postpone, Cut short, Worsen,
     Soften, Confront, Dodge, Tolerate, Commemorate, Glorify, Despise, Understand, Sense, Impose, Propose, Watch over,
     Spoil, Dig up]

  table.oracle.theme:
    [an old grudge, a first love, a fall from grace, a homecoming, a secret marriage, a lean year, a stroke of luck,
     a defeat, a narrow victory, an exile, a miracle, a betrayal, a rivalry, an unlikely friendship, a sacrifice,
     a sickness, a change of heart, a mutiny, a disappearance, an act of mercy, a moment of cowardice, a noble birth,
     a broken vow, an obsession, a scandal, a reconciliation, an injustice, a sudden fortune, a ruinous habit,
     a forbidden faith, a family quarrel, a long silence, a transformation, an escape, a discovery, a fatal mistake,
     a divided loyalty, a death, a calling, a conspiracy, a humiliation, a haunting, a farewell, a weakness,
     a wild ambition, a theft, a surrender, a false hope, a rise to power, a second chance, an unpaid debt,
     a disputed will, a hasty promise, a fragile truce, a long siege, a shipwreck, a great fire, a flood,
     a rich harvest, a hard winter, a pilgrimage, a duel, a trial, a ransom, an abduction, a rescue, an ambush,
     a retreat, a desertion, an uprising, a coronation, an abdication, an alliance, a betrothal, an adoption,
     a parting of ways, a reunion, an apprenticeship, a masterpiece, a bankruptcy, a forgery, a bribe, a slander,
     a confession, a false witness, a blackmail, a prophecy, an ill omen, a vision, a curse, a sacrilege, a cure,
     a madness, a lost memory, a stolen name, a dangerous crossing, a founding, an exodus, a hunt, a last stand]

  table.oracle.look:
    [Ancient, New, Huge, Tiny, Narrow, Broad, Tall, Squat, Crooked, Straight, Bright, Dim, Pale, Dark, Colourful,
     Faded, Smooth, Rough, Sharp, Blunt, Heavy, Light, Hollow, Solid, Wet, Dry, Hot, Cold, Clean, Filthy, Ornate,
     Plain, Costly, Shabby, Broken, Mended, Unfinished, Burnt, Rusty, Overgrown, Bare, Crowded, Empty, Open, Sealed,
     Hidden, Exposed, Distant, Sunken, Lofty, Noisy, Silent, Fragrant, Foul, Sweet, Bitter, Soft, Hard, Fragile,
     Sturdy, Swift, Slow, Still, Trembling, Tangled, Orderly, Scattered, Piled up, Twin, Lone, Scarred, Flawless,
     Painted, Carved, Veiled, Gleaming, Dusty, Smoky, Frozen, Rotten, Flourishing, Withered, Swollen, Gaunt, Armoured,
     Ragged, Spiked, Round, Layered, Transparent, Stained, Patched, Foreign, Rustic, Makeshift, Upside down, Bound,
     Marked, Worn, Wild]

  table.oracle.mood:
    [menacing, welcoming, mournful, cheerful, solemn, playful, proud, humble, wary, trusting, calm, restless, angry,
     gentle, cruel, kindly, hungry, sated, weary, eager, lonely, busy, secretive, frank, deceptive, honest, sacred,
     profane, cursed, blessed, forbidden, familiar, strange, forgotten, famous, coveted, despised, cherished,
     neglected, guarded, helpless, defiant, obedient, stubborn, fickle, patient, urgent, watchful, drowsy, haunted,
     peaceful, warlike, festive, austere, greedy, generous, jealous, ashamed, hopeful, desperate, fearful, bold,
     cunning, naive, wise, mad, formal, crude, elegant, clumsy, useful, pointless, dangerous, harmless, tempting,
     repellent, comforting, unsettling, majestic, pitiful, ridiculous, grim, sickly, vigorous, dying, reborn,
     changing, timeless, temporary, stolen, borrowed, disputed, abandoned, expected, out of place, magical, ordinary,
     loyal, treacherous, indifferent]
