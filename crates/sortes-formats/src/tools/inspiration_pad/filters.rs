//! Translates the filters after `>>`.

use sortes::{Code, Error};

use super::scan;
use super::translator::{Access, Translator, generate, joined, print};
use crate::common::text::excerpt;

const KNOWN: &str = "implode, sort, proper, upper, lower, bold, italic, underline, trim, ltrim, rtrim, left, right, \
                     substr, length, at, reverse, replace, plusminus, a, each and eachchar";

/// Unlike the filter `title`, this leaves the other letters as they are.
const PROPER: &str =
    "{% for word in text|split(' ') %}{{ word|upper_first }}{{ loop.last ? '' : ' ' }}{% endfor %}";
const POSITION: &str = "{{ wanted in text ? (text|split(wanted, 2))[0]|length + 1 : 0 }}";

/// A value on its way through the filters.
pub(super) struct Pipeline {
    /// The tags that must run first.
    tags: String,
    /// The expression for one text, or `None` while there are several in the variable `all`.
    text: Option<String>,
}

impl Pipeline {
    pub fn of(text: String) -> Self {
        Self { tags: String::new(), text: Some(text) }
    }

    /// The results that these tags leave in the variable `all`.
    pub fn of_all(tags: String) -> Self {
        Self { tags, text: None }
    }

    /// The expression for all results as one text. They are joined with nothing.
    fn whole(&self) -> &str {
        self.text.as_deref().unwrap_or("all|join")
    }

    /// Changes each result by itself.
    fn change_each(&mut self, change: impl FnOnce(&str) -> String) {
        if let Some(text) = &self.text {
            self.text = Some(change(text));
            return;
        }
        self.tags += &format!(
            "{{% set changed = [] %}}{{% for one in all %}}{{% set changed = changed|merge([{}]) %}}{{% endfor %}}\
             {{% set all = changed %}}",
            change("one")
        );
    }

    pub fn into_template(self) -> String {
        format!("{}{}", self.tags, print(self.whole()))
    }
}

impl Translator<'_> {
    /// The expression for a text after these filters.
    pub fn filtered(&mut self, text: String, filters: &[&str]) -> Result<String, Error> {
        let pipeline = self.apply_filters(Pipeline::of(text), filters)?;
        if pipeline.tags.is_empty() {
            return Ok(pipeline.whole().to_owned());
        }
        Ok(generate(&self.add_hidden("filters", vec![pipeline.into_template()]), &[]))
    }

    pub fn apply_filters(&mut self, mut pipeline: Pipeline, filters: &[&str]) -> Result<Pipeline, Error> {
        for filter in filters {
            let (name, argument) =
                filter.trim().split_once(char::is_whitespace).unwrap_or((filter.trim(), ""));
            self.apply_filter(&mut pipeline, &name.to_lowercase(), argument.trim())?;
        }
        Ok(pipeline)
    }

    fn apply_filter(&mut self, pipeline: &mut Pipeline, name: &str, argument: &str) -> Result<(), Error> {
        let is_plain_text = self.place.origin.is_plain_text;
        match name {
            "sort" | "implode" if pipeline.text.is_some() => {}
            "sort" => pipeline.tags += "{% set all = all|sort %}",
            "implode" => {
                let quoted = argument.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                let glue =
                    self.expression_of(if argument.is_empty() { ", " } else { quoted.unwrap_or(argument) })?;
                pipeline.text = Some(format!("all|join({glue})"));
            }
            "length" => pipeline.text = Some(format!("{}|trim|length", pipeline.whole())),
            "at" => {
                let text = format!("{}|trim", pipeline.whole());
                let wanted = self.expression_of(argument)?;
                let position = self.add_shared("position", |_| POSITION.to_owned());
                pipeline.text = Some(generate(&position, &[("text", &text), ("wanted", &wanted)]));
            }
            "proper" => {
                let proper = self.add_shared("proper", |_| PROPER.to_owned());
                pipeline.change_each(|text| generate(&proper, &[("text", text)]));
            }
            "each" => self.pass_each(pipeline, argument),
            "eachchar" => {
                pipeline.tags += &format!("{{% set all = {}|split('') %}}", pipeline.whole());
                pipeline.text = None;
                self.pass_each(pipeline, argument);
                pipeline.text = Some(pipeline.whole().to_owned());
            }
            // In HTML these three only set the type, which a result does not have.
            "bold" | "italic" | "underline" if !is_plain_text => {}
            "italic" => pipeline.change_each(|text| format!("('*' ~ {text} ~ '*')")),
            "underline" => pipeline.change_each(|text| format!("('\"' ~ {text} ~ '\"')")),
            _ => match self.template_filter(name, argument)? {
                Some(filter) => pipeline.change_each(|text| format!("{text}|{filter}")),
                None => {
                    let message = format!("there is no filter {}, so it changes nothing", excerpt(name));
                    self.warn(Code::UnknownModifier, message, format!("the filters are {KNOWN}"));
                }
            },
        }
        Ok(())
    }

    /// The filter of the template language that does the same to one text.
    fn template_filter(&mut self, name: &str, argument: &str) -> Result<Option<String>, Error> {
        Ok(Some(match name {
            "upper" | "lower" | "trim" | "reverse" => name.to_owned(),
            "a" => "article('indefinite')".to_owned(),
            "bold" => "upper".to_owned(),
            "ltrim" => "trim(side: 'left')".to_owned(),
            "rtrim" => "trim(side: 'right')".to_owned(),
            "plusminus" | "+-" => "signed".to_owned(),
            "left" => format!("slice(0, {})", self.number_argument(argument, 0)?),
            "right" => format!("slice(0 - {})", self.number_argument(argument, 0)?),
            // A length of 0 means the whole rest.
            "substr" => {
                let start = self.number_argument(argument, 0)?;
                let length = self.number_argument(argument, 1)?;
                format!("slice({start} - 1, {length} ?: null)")
            }
            "replace" => {
                let ["", old, new, ..] = scan::split(argument, "/")[..] else { return Ok(None) };
                format!("replace({{ ({}): {} }})", self.expression_of(old)?, self.expression_of(new)?)
            }
            _ => return Ok(None),
        }))
    }

    /// One of the numbers after a filter's name, which is 1 if it is left out.
    fn number_argument(&mut self, argument: &str, index: usize) -> Result<String, Error> {
        let written = scan::split(argument, " ").into_iter().filter(|word| !word.is_empty()).nth(index);
        self.expression_of(written.unwrap_or("1"))
    }

    /// Rolls a table for each result, which is its argument.
    fn pass_each(&mut self, pipeline: &mut Pipeline, table: &str) {
        let roll = match self.library.find(table) {
            Some(table) => generate(&self.callee(table, Access::Roll), &[]),
            None => self.missing(table),
        };
        let memory = self.arguments_key();
        pipeline.change_each(|text| {
            joined(&[format!("remember({memory}, [{text}])"), roll, format!("forget({memory})")])
        });
    }
}
