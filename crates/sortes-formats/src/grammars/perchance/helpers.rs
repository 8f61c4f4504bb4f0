//! The generators that translated blocks call where a value's kind is known only when it is drawn.
//!
//! A value is a text, a number, a truth, a sequence of values, or a line of the file. A line is an entry of the list
//! `_lines`, whose fields say how to print it and what it holds (see `lines.rs`). A deck or an instance is a map with
//! an `_id` of its own, and its line under `_of`. A helper that gives a value prints nothing, and remembers it as `=`.

use sortes::definition::Generator;

use super::text::Facts;
use crate::grammars::{helper, past_tense};

pub(super) const LINES: &str = "_lines";
const PAST_TENSE: &str = "_past-tense";

/// Name, description and template.
const HELPERS: &[(&str, &str, &str)] = &[
    (
        "_print",
        "Prints `of`; with `own`, a line's own text and not one of its items.",
        "{% for one in (of ?? '') is iterable and of._id is not defined ? of : [of ?? ''] %}
            {% set line = one._of ?? one %}
            {% set run = (own ?? false) ? line._text ?? '' : line._run ?? '' %}
            DECK
            INSTANCE_START
            {% if run != '' %}{{ generate(run) }}
            {% elseif line is same as(true) or line is same as(false) %}{{ line ? 'true' : 'false' }}
            {% else %}{{ line }}
            {% endif %}
            INSTANCE_END
        {% endfor %}",
    ),
    (
        "_select",
        "Picks an item of `of`, or `count` of them, which with `unique` all differ.",
        "{% set line = of._of ?? of ?? '' %}
        {% set pool = line._items ?? (line is iterable ? line : []) %}
        {% set is_deck = of._deck ?? false %}
        {% set uses_up = is_deck or (unique ?? false) %}
        {% set left = (is_deck ? recall(of._id) : null) ?? line._odds ?? '1'|repeat(pool|length)|split('') %}
        {% set wanted = (count ?? 1) // 1 %}
        {% set picks = [] %}
        {% if not pool and uses_up and line._run is defined %}{% set picks = generate(line._run, wanted) %}
        {% elseif wanted > 0 %}{% for turn in 1..wanted %}
            {% if pool %}
                {% set odds = line._weigh is defined ? generate(line._weigh)|split(',') : left %}
                {% if uses_up and line._weigh is defined %}{% for at, weight in left %}
                    {% if not weight %}{% set odds = odds[:at]|merge([0])|merge(odds[at + 1:]) %}{% endif %}
                {% endfor %}{% endif %}
                {% if not uses_up or odds|sum > 0 %}
                    {% set at = odds|sum > 0 ? choose(pool|keys, odds) : 0 %}
                    {% set item = line is iterable ? pool[at] : pick('_lines', where: {id: pool[at]}) %}
                    {% set picks = picks|merge([item]) %}
                    {% if uses_up %}{% set left = left[:at]|merge([0])|merge(left[at + 1:]) %}{% endif %}
                {% endif %}
            {% elseif line is not iterable %}
                {% set picks = picks|merge([line._keys is defined ? of : generate('_print', with: {of: line})]) %}
            {% endif %}
        {% endfor %}{% endif %}
        {% if is_deck %}{% do forget(of._id) %}{% do remember(of._id, left) %}{% endif %}
        {% do remember('=', (count ?? null) is null ? picks[0] ?? '(no more items)' : picks) %}",
    ),
    (
        "_all",
        "Gives every item of `of`.",
        "{% set line = of._of ?? of ?? [] %}
        {% set left = (of._deck ?? false) ? recall(of._id) : null %}
        {% set all = line is iterable ? line : line._items is defined ? [] : [line] %}
        {% for at, id in line._items ?? [] %}
            {% if left[at] ?? 1 %}{% set all = all|merge([pick('_lines', where: {id: id})]) %}{% endif %}
        {% endfor %}
        {% do remember('=', all) %}",
    ),
    (
        "_join",
        "Prints the items of `of` with `glue` between them.",
        "{% for item in generate('_all', with: {of: of ?? []}) ?: recall('=') %}
            {{ loop.first ? '' : glue ?? '' }}{{ generate('_print', with: {of: item, own: of is not iterable}) }}
        {% endfor %}",
    ),
    (
        "_member",
        "Gives the property or the list that `of` has under `key`.",
        "{% set name = key ?? '' %}
        {% set line = of._of ?? of ?? '' %}
        {% set value = of._id is defined ? recall(of._id ~ '.' ~ name) : null %}
        {% if value is null and line[':' ~ name] is defined %}
            {% set value = pick('_lines', where: {id: line[':' ~ name]}) %}
            {% if value._value is defined %}{% set value = generate(value._value) ?: recall('=') %}
            {% elseif value._plain is defined %}
                {% set value = value.text in ['true', 'false'] ? value.text == 'true' : value.text %}
            {% elseif value._weigh is defined and of._of is defined %}
                {% set one = of %}
                INSTANCE_START
                {% set value = generate('_select', with: {of: value}) ?: recall('=') %}
                INSTANCE_END
            {% endif %}
        {% elseif value is null %}
            {% set value = name == 'length' ? line|length : line is iterable ? line[name] ?? null : null %}
        {% endif %}
        {% do remember('=', value) %}",
    ),
    (
        "_set",
        "Gives `of` the `value` under `key`.",
        "{% do remember((of._id ?? '') ~ '.' ~ (key ?? ''), value ?? null) %}{% do remember('=', value ?? null) %}",
    ),
    (
        "_copy",
        "Gives a copy of `of`: with `deck`, one whose items are used up.",
        "{% do remember('copies', (recall('copies') ?? 0) + 1) %}
        {% do remember('=', {_id: 'copy ' ~ recall('copies'), _of: of._of ?? of ?? '', _deck: deck ?? false}) %}",
    ),
    (
        "_instance",
        "Gives a copy of `of` whose properties are drawn once.",
        "{% set copy = generate('_copy', with: {of: of ?? ''}) ?: recall('=') %}
        {% for key in copy._of._keys ?? [] %}
            {% set value = generate('_member', with: {of: copy._of, key: key}) ?: recall('=') %}
            {% if value._id is defined and value._keys is not defined %}
                {% set value = generate('_select', with: {of: value}) ?: recall('=') %}
            {% endif %}
            {% do remember(copy._id ~ '.' ~ key, value) %}{% do remember(copy._of._id ~ '.' ~ key, value) %}
        {% endfor %}
        {% for key in copy._of._keys ?? [] %}{% do forget(copy._of._id ~ '.' ~ key) %}{% endfor %}
        {% do remember('=', copy) %}",
    ),
    (
        "_leaf",
        "Picks downwards from `of` until an item has none of its own.",
        "{% do generate('_select', with: {of: of ?? ''}) %}
        {% if recall('=')._items is defined %}{% do generate('_leaf', with: {of: recall('=')}) %}{% endif %}",
    ),
    (
        "_number",
        "Prints `text` if it is a number, 1 if it is true, or else 0.",
        // Only numbers are equal in spite of a space.
        "{% set it = text ?? '' %}{{ it == ' ' ~ it ? it|trim : it == 'true' ? 1 : 0 }}",
    ),
    (
        "_add",
        "Adds `left` and `right` if they are numbers, or else joins them.",
        "{% set a = left ?? '' %}{% set b = right ?? '' %}{{ a == ' ' ~ a and b == ' ' ~ b ? a + b : a ~ b }}",
    ),
    (
        "_articles",
        "Turns each a(n) of `text` into the article of the next word.",
        "{% for part in (text ?? '')|replace({'A(n)': 'a(n)^'})|split('a(n)') %}
            {% set words = part|trim('^', 'left')|trim(side: 'left') %}
            {% set phrase = words == '' ? 'a(n) ' : words|article('indefinite') %}
            {{ loop.first ? part : part starts with '^' ? phrase|upper_first : phrase }}
        {% endfor %}",
    ),
    (
        "_plurals",
        "Turns each (s) of `text` into an s, unless the last number before it is 1.",
        "{% set count = null %}
        {% for part in (text ?? '')|split('(s)') %}
            {% for word in part|replace({'\\n': ' ', '\u{a0}': ' ', '-': ' '})|split(' ') %}
                {% set digits = word|trim('().,:;!?+\"x×$£€%')|replace({',': ''}) %}
                {% if digits == ' ' ~ digits %}{% set count = digits %}{% endif %}
            {% endfor %}
            {{ part }}{{ loop.last ? '' : count is null ? '(s)' : count == 1 ? '' : 's' }}
        {% endfor %}",
    ),
    (
        "_sentences",
        "Starts each sentence of `text` with a capital.",
        "{% set starts = true %}
        {% for word in (text ?? '')|split(' ') %}
            {{ loop.first ? '' : ' ' }}{{ starts ? word|upper_first : word }}
            {% if word != '' %}{% set starts = word|last in '.!?' %}{% endif %}
        {% endfor %}",
    ),
    (
        "_plural",
        "Prints the `pluralForm` that `of` has, or else its plural.",
        "{% set item = generate('_select', with: {of: of ?? ''}) ?: recall('=') %}
        {% set own = generate('_member', with: {of: item, key: 'pluralForm'}) ?: recall('=') %}
        {% set text = generate('_print', with: {of: own ?? item, own: true}) %}
        {{ own is null ? text|plural : text }}",
    ),
    (
        "_singular",
        "Prints the word whose plural is `text`, found by trying endings.",
        "{% set many = (text ?? '')|trim %}
        {% set found = null %}
        {% for ending, own in {children: 'child', people: 'person', men: 'man', mice: 'mouse', lice: 'louse',
                geese: 'goose', teeth: 'tooth', feet: 'foot', oxen: 'ox', lves: 'lf', rves: 'rf', ives: 'ife',
                eves: 'ef', aves: 'af', oves: 'of', ies: 'y', sses: 'ss', shes: 'sh', ches: 'ch', xes: 'x', oes: 'o',
                i: 'us', ae: 'a', s: '', es: ''} %}
            {% set one = many|slice(0, -(ending|length)) ~ own %}
            {% if found is null and many ends with ending and one|plural == many %}{% set found = one %}{% endif %}
        {% endfor %}
        {{ found ?? many }}",
    ),
    (
        "_present-tense",
        "Puts the verb that starts `text` in the third person.",
        "{% set words = (text ?? '')|trim|split(' ', 2) %}
        {% set verb = words[0] %}
        {% if verb in ['be', 'have', ''] %}{{ verb|replace({be: 'is', have: 'has'}) }}
        {% elseif verb|last in 'sxzo' or verb|slice(-2) in ['ch', 'sh'] %}{{ verb }}es
        {% elseif verb ends with 'y' and verb|slice(-2, 1) not in 'aeiou' %}{{ verb|slice(0, -1) }}ies
        {% else %}{{ verb }}s
        {% endif %}
        {% if words|length > 1 %} {{ words[1] }}{% endif %}",
    ),
];

const DECK: &str = "{% if one._deck ?? false %}
    {% set line = generate('_select', with: {of: one}) ?: recall('=') %}{% set run = line._text ?? '' %}{% endif %}";
/// While an instance prints, or weighs one of its lists, `this` in its lines sees its values.
const INSTANCE_START: &str = "{% set keys = one._of._keys ?? [] %}{% for key in keys %}
    {% do remember(one._of._id ~ '.' ~ key, recall(one._id ~ '.' ~ key)) %}{% endfor %}";
const INSTANCE_END: &str = "{% for key in keys %}{% do forget(one._of._id ~ '.' ~ key) %}{% endfor %}";

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    HELPERS.iter().map(|(name, ..)| *name).chain([PAST_TENSE, LINES])
}

/// The helpers of these names and those that they call. `needed` is completed.
pub(super) fn generators(needed: &mut Vec<&'static str>, facts: &Facts) -> Vec<Generator> {
    let mut generators = Vec::new();
    let mut done = 0;
    while let Some(&name) = needed.get(done) {
        done += 1;
        generators.extend((name == PAST_TENSE).then(|| past_tense(name)));
        let Some((_, description, template)) = HELPERS.iter().find(|(known, ..)| *known == name) else {
            continue;
        };
        let template = template
            .replace("DECK", if facts.has_decks { DECK } else { "" })
            .replace("INSTANCE_START", if facts.has_instances { INSTANCE_START } else { "" })
            .replace("INSTANCE_END", if facts.has_instances { INSTANCE_END } else { "" });
        let is_new = |called: &&str| template.contains(&format!("('{called}'")) && !needed.contains(called);
        let called: Vec<_> = names().filter(is_new).collect();
        needed.extend(called);
        generators.push(helper(name, description, &template));
    }
    generators
}
