fn main() {
    // `migrate!` cannot tell Cargo about a file that did not exist when it last ran.
    println!("cargo::rerun-if-changed=sql");
}
