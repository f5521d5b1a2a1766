//! Parsing the default target's TOML would take a tenth of a real kernel's translation. JSON is far quicker.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const PROFILE: &str = "targets/portable.toml";
    let profile: serde_json::Value = toml::from_str(&std::fs::read_to_string(PROFILE)?)?;
    std::fs::write(std::env::var("OUT_DIR")? + "/portable.json", profile.to_string())?;
    println!("cargo::rerun-if-changed={PROFILE}");
    Ok(())
}
