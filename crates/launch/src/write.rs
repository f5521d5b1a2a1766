//! Writes a launch file.

use crate::{Argument, Buffer, Element, Launch};

pub fn write(launches: &[Launch]) -> String {
    format!("{{\"launches\": [{}]}}\n", join(launches.iter().map(launch), ", "))
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

fn launch(Launch { name, kernel, range, args, .. }: &Launch) -> String {
    let [name, kernel] = [name, kernel].map(|text| serde_json::Value::from(text.as_str()));
    let sizes = [("global", Some(range.global)), ("local", range.local), ("offset", Some(range.offset))];
    let sizes =
        sizes.into_iter().filter_map(|(key, sizes)| Some(format!("\"{key}\": {:?}", &sizes?[..range.dimensions])));
    let (sizes, args) = (join(sizes, ", "), join(args.iter().map(argument), ",\n    "));
    format!("{{\n  \"name\": {name}, \"kernel\": {kernel}, {sizes},\n  \"args\": [\n    {args}\n  ]}}")
}

fn argument(argument: &Argument) -> String {
    match argument {
        Argument::Buffer(contents) => buffer(contents),
        Argument::Local(size) => format!("{{\"local\": {size}}}"),
        Argument::Value { bytes, pointers } => {
            let pointers =
                join(pointers.iter().map(|(offset, pointee)| format!("\"{offset}\": {}", buffer(pointee))), ", ");
            let pointers = if pointers.is_empty() { pointers } else { format!(", \"pointers\": {{{pointers}}}") };
            format!("{{\"type\": \"u8\", \"value\": [{}]{pointers}}}", elements(Element::U8, bytes))
        }
    }
}

fn elements(element: Element, bytes: &[u8]) -> String {
    join(element.split(bytes).map(|bits| element.to_json(bits)), ", ")
}

fn buffer(&Buffer { element, ref bytes, ref expect, ulp }: &Buffer) -> String {
    let mut keys = vec![match bytes.iter().all(|&byte| byte == 0) {
        true => format!("\"count\": {}", bytes.len() / element.size()),
        false => format!("\"buffer\": [{}]", elements(element, bytes)),
    }];
    let item = |bits: &Option<u64>| bits.map_or("null".into(), |bits| element.to_json(bits));
    keys.extend(expect.iter().map(|expect| format!("\"expect\": [{}]", join(expect.iter().map(item), ", "))));
    keys.extend((ulp > 0).then(|| format!("\"ulp\": {ulp}")));
    format!("{{\"type\": \"{}\", {}}}", element.name(), keys.join(", "))
}
