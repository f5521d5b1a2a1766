//! A verified translation blames no step for what a right translation may change.

use planish::{Format, Input, Launches, Options, Reference, RunOptions};

fn launches(buffer: &str) -> Launches {
    let text = format!(r#"{{"launches": [{{"kernel": "k", "global": [1], "args": [{buffer}]}}]}}"#);
    Launches::parse(Input::new("k.json", &text)).unwrap()
}

#[track_caller]
fn verify(source: &str, launches: &Launches) {
    for format in [Format::Spirv, Format::OpenclC] {
        let (input, options) = (Input::new("k.ll", source), Options::new(format));
        planish::translate_verified(input, &options, launches, &RunOptions::default())
            .unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn a_stored_address_may_change_but_its_neighbour_may_not() {
    let source = "
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %promoted = alloca i32
          %escaping = alloca i32
          store i32 7, ptr %promoted
          %seven = load i32, ptr %promoted
          %generic = addrspacecast ptr %escaping to ptr addrspace(4)
          store ptr addrspace(4) %generic, ptr addrspace(1) %out
          %second = getelementptr i64, ptr addrspace(1) %out, i64 1
          store ptr addrspace(1) %out, ptr addrspace(1) %second
          %third = getelementptr i64, ptr addrspace(1) %out, i64 2
          store i32 %seven, ptr addrspace(1) %third
          ret void
        }";
    let launches = launches(r#"{"type": "u32", "count": 5}"#);
    verify(source, &launches);
    let reference = Reference::new(Input::new("k.ll", source), &launches, &RunOptions::default()).unwrap();
    let expected = reference.as_expectations()[0].buffers().next().unwrap().1.expect.clone();
    assert_eq!(expected.unwrap(), [None, None, None, None, Some(7)]);
}

#[test]
fn a_narrow_atomic_may_touch_unwritten_bytes_and_the_end_of_a_buffer() {
    let source = "
        @bytes = internal addrspace(3) global [4 x i8] undef
        define spir_kernel void @k(ptr addrspace(1) %out) {
          store atomic i8 3, ptr addrspace(3) @bytes monotonic, align 1
          %three = atomicrmw add ptr addrspace(3) @bytes, i8 1 monotonic
          %pair = cmpxchg ptr addrspace(3) @bytes, i8 4, i8 5 monotonic monotonic
          %four = extractvalue { i8, i1 } %pair, 0
          %last = getelementptr i8, ptr addrspace(1) %out, i64 4
          %zero = atomicrmw add ptr addrspace(1) %last, i8 %four monotonic
          ret void
        }";
    verify(source, &launches(r#"{"type": "u8", "count": 5}"#));
}

#[test]
fn an_address_may_be_printed_or_stored_out_of_line() {
    let source = r#"
        @format = internal addrspace(2) constant [3 x i8] c"%p\00"
        declare spir_func i32 @printf(ptr addrspace(2), ...)
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %promoted = alloca i64
          store i64 1, ptr %promoted
          %escaping = alloca i32
          %count = call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, ptr %escaping)
          %generic = addrspacecast ptr %escaping to ptr addrspace(4)
          %packed = getelementptr i8, ptr addrspace(1) %out, i64 4
          store ptr addrspace(4) %generic, ptr addrspace(1) %packed, align 4
          ret void
        }"#;
    verify(source, &launches(r#"{"type": "u8", "count": 16}"#));
}
