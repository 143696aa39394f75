//! Reads the command line and, for what that leaves unsaid, the environment.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory, FromArgMatches, Parser};

use super::environment::{Environment, as_arguments};
use super::flags::Cli;
use super::refusal::explain;

/// Also returns the variables that look like settings and are none. Like clap, it exits on a wrong value.
pub(super) fn parse() -> (Cli, Vec<String>) {
    // Help comes from the flags as they are declared, with their variables.
    if let Err(help) = Cli::try_parse()
        && !help.use_stderr()
    {
        help.exit();
    }
    let (declared, mut environment) = (Cli::command(), Environment::read());
    let given: Vec<OsString> = std::env::args_os().skip(1).collect();
    let mut arguments = Vec::new();
    for flag in declared.get_arguments() {
        if let Some((name, value)) = environment.take(flag).filter(|_| !is_among(flag, &given)) {
            let said = as_arguments(flag, &name, &value).unwrap_or_else(|why| refuse(&why));
            arguments.extend(said.into_iter().map(OsString::from));
        }
    }
    let mut command = declared.no_binary_name(true).mut_args(|flag| {
        let takes_values = flag.get_action().takes_values();
        flag.env(None).ignore_case(takes_values)
    });
    let matches = command.try_get_matches_from_mut(arguments.into_iter().chain(given));
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => (cli, environment.unknown()),
        Err(error) => explain_flag(&command, &error).map_or_else(|| error.exit(), |why| refuse(&why)),
    }
}

fn is_among(flag: &Arg, arguments: &[OsString]) -> bool {
    arguments.iter().any(|argument| {
        let argument = argument.to_string_lossy();
        argument.strip_prefix("--").and_then(|rest| rest.split('=').next()) == flag.get_long()
    })
}

fn explain_flag(command: &Command, error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let named = context(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::ValueValidation)?;
    let flag = command.get_arguments().find(|flag| flag.to_string() == named)?;
    Some(explain(flag, &format!("--{}", flag.get_long()?), &context(ContextKind::InvalidValue)?, error))
}

fn refuse(why: &str) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{why}\n")).exit()
}
