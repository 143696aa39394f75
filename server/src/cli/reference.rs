//! Generates the tables of `docs/flags.md` from the help.

use std::fmt::Write;

use clap::{Arg, Command, CommandFactory};
use expect_test::expect_file;

use super::flags::Cli;

const MARKER: &str = "<!-- The rest is generated from the help. To update it: UPDATE_EXPECT=1 cargo test current -->\n";

#[test]
fn the_reference_of_flags_is_current() {
    let page = expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/flags.md")];
    let (command, text) = (Cli::command(), page.data());
    let (introduction, _) = text.split_once(MARKER).unwrap();
    page.assert_eq(&format!("{introduction}{MARKER}{}{}", flags(&command), subcommands(&command)));
}

fn flags(command: &Command) -> String {
    let (flags, mut tables) = (command.get_arguments().collect::<Vec<_>>(), String::new());
    for group in flags.chunk_by(|a, b| a.get_help_heading() == b.get_help_heading()) {
        let heading = group[0].get_help_heading().unwrap();
        write!(tables, "\n## {heading}\n\n| Flag | Default | Meaning |\n|---|---|---|\n").unwrap();
        tables.extend(group.iter().copied().map(flag_row));
    }
    tables
}

fn flag_row(flag: &Arg) -> String {
    let help = flag.get_help().unwrap().to_string();
    let (meaning, default) = match (help.split_once(" [default: "), flag.get_default_values()) {
        (Some((meaning, default)), _) => (meaning, default.trim_end_matches(']').into()),
        (None, [default]) => (&*help, format!("`{}`", default.display())),
        (None, _) => (&*help, String::new()),
    };
    let values = flag.get_possible_values().into_iter().filter(|value| !value.is_hide_set());
    let values: Vec<_> = values.map(|value| format!("`{}`", value.get_name())).collect();
    let is_switch = values.iter().any(|value| value == "`true`");
    let values =
        if values.is_empty() || is_switch { String::new() } else { format!(" Values: {}.", values.join(", ")) };
    format!("| `--{}` | {default} | {}.{values} |\n", flag.get_long().unwrap(), meaning.trim_end_matches('.'))
}

fn subcommands(command: &Command) -> String {
    let row = |subcommand: &Command| {
        let arguments: String = subcommand.get_arguments().map(usage).collect();
        format!("| `{}{arguments}` | {}. |\n", subcommand.get_name(), subcommand.get_about().unwrap())
    };
    let rows: String = command.get_subcommands().map(row).collect();
    format!("\n## Subcommands\n\n| Subcommand | What it does |\n|---|---|\n{rows}")
}

fn usage(argument: &Arg) -> String {
    let value = argument.get_id().as_str().to_uppercase();
    match argument.get_long() {
        Some(long) => format!(" [--{long} {value}]"),
        None if argument.is_required_set() => format!(" {value}"),
        None => format!(" [{value}]"),
    }
}
