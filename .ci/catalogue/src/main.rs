fn main() {
    print!("{}", catalogue::text());
}
