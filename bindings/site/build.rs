//! Gives the routes as much stack as a server's thread has. WebAssembly's default is 1 MiB.

fn main() {
    println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 8 << 20);
}
