//! Saying what a setting takes, when it has been given something else.

use std::any::TypeId;
use std::error::Error;
use std::net::SocketAddr;
use std::num::NonZeroU32;

use clap::Arg;

/// `name` is the flag or the variable, whichever the operator wrote.
pub(super) fn explain(flag: &Arg, name: &str, value: &str, error: &clap::Error) -> String {
    let value = if flag.is_hide_env_values_set() { "its value".into() } else { format!("{value:?}") };
    let cause = error.source().filter(|_| flag.get_action().takes_values()).map(ToString::to_string);
    let advice: Vec<_> = cause.into_iter().chain(kind_of_value(flag).map(|kind| format!("give {kind}"))).collect();
    format!("{name} cannot take {value}: {}", advice.join("; "))
}

/// For the types whose own errors do not say. A parser of this program's says it itself.
fn kind_of_value(flag: &Arg) -> Option<String> {
    let is = |kind: TypeId| flag.get_value_parser().type_id() == kind;
    let keywords: Vec<_> = flag.get_possible_values().iter().map(|keyword| keyword.get_name().to_owned()).collect();
    let numbers = [TypeId::of::<u16>(), TypeId::of::<u32>(), TypeId::of::<u64>(), TypeId::of::<NonZeroU32>()];
    Some(if is(TypeId::of::<bool>()) {
        "true or false".into()
    } else if !keywords.is_empty() {
        format!("one of {}", keywords.join(", "))
    } else if is(TypeId::of::<SocketAddr>()) {
        "an IP address and a port, such as 127.0.0.1:8080".into()
    } else if numbers.into_iter().any(is) {
        let unit = if flag.get_id().as_str().ends_with("_ms") { " of milliseconds" } else { "" };
        format!("a whole number{unit}, in digits alone")
    } else {
        return None;
    })
}
