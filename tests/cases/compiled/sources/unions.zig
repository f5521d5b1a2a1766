//! Packed structs, tagged unions, error unions, odd integers and vectors in Zig.
const std = @import("std");
const Input = *const [64]u32;
const Output = *[8]u32;

pub const panic = std.debug.no_panic;

const Flags = packed struct(u24) { mode: enum(u2) { off, low, high, auto }, level: i5, on: bool, count: u16 };
const Frame = packed struct { flags: Flags, stamp: u47, delta: i19 };

noinline fn advance(frame: Frame, by: u7) Frame {
    var next = frame;
    next.stamp +%= by;
    next.delta -|= @as(i19, frame.flags.level) * 9000;
    next.flags.on = !frame.flags.on and frame.flags.mode != .low;
    return next;
}

export fn body_packed(in: Input, out: Output) void {
    var frames: [3]Frame = undefined;
    for (&frames, 0..) |*frame, i| frame.* = @bitCast(@as(u90, in[i]) << 58 | @as(u90, in[i + 3]) * in[i + 6]);
    frames[in[9] % 3] = advance(frames[in[10] % 3], @truncate(in[11]));
    const frame = frames[in[12] % 3];
    out[0] = @as(u24, @bitCast(frame.flags));
    out[1] = @truncate(@byteSwap(@as(u48, frame.stamp)) >> 9);
    out[2] = @bitCast(@as(i32, @divFloor(frame.delta, 7)));
    out[3] = @as(u32, @clz(frame.stamp)) + @as(u32, @popCount(frame.delta)) * 64 + @as(u32, @bitReverse(@as(u11, @truncate(in[13])))) * 4096;
    const product = @mulWithOverflow(frame.flags.level, @as(i5, @bitCast(@as(u5, @truncate(in[14])))));
    out[4] = @as(u32, @as(u5, @bitCast(product[0]))) + @as(u32, product[1]) * 32;
    out[5] = std.math.rotl(u21, @truncate(in[15]), in[16] % 21);
    out[6] = @truncate((@as(u200, frame.stamp) << 140 | in[17]) / (@as(u200, in[18]) << 70 | 1) >> 50);
    out[7] = @as(u3, @truncate(in[19])) *| @as(u3, @truncate(in[20]));
}

const Token = union(enum) { number: i40, word: []const u8, pair: struct { a: u8, b: ?f32 }, end };
const words = [_][]const u8{ "if", "while", "", "0x1f", "-512" };

noinline fn scan(word: u32) error{ Odd, Large }!?Token {
    return switch (word % 9) {
        0 => error.Odd,
        1 => if (word > 1 << 31) error.Large else null,
        2, 3 => .{ .number = @as(i40, @as(i32, @bitCast(word))) * 100 },
        4...6 => .{ .word = words[(word >> 8) % words.len] },
        7 => .{ .pair = .{ .a = @truncate(word >> 4), .b = if (word & 64 == 0) null else @floatFromInt(word >> 20) } },
        else => .end,
    };
}

fn weigh(word: u32, tries: *u32) !u32 {
    defer tries.* += 1;
    errdefer tries.* += 100;
    return switch (try scan(word) orelse return 7) {
        .number => |number| @truncate(@abs(number) >> 4),
        .word => |text| if (std.fmt.parseInt(i11, text, 0)) |number| @abs(number) else |_| std.hash.Fnv1a_32.hash(text),
        .pair => |pair| pair.a + @as(u32, @intFromFloat(pair.b orelse 0.5)),
        .end => 1,
    };
}

export fn body_tokens(in: Input, out: Output) void {
    for (out[0..7], in[0..7]) |*slot, word| slot.* = weigh(word, &out[7]) catch |fault| if (fault == error.Odd) 11 else 13;
}

export fn body_vectors(in: Input, out: Output) void {
    const a: @Vector(5, u32) = in[0..5].*;
    const b: @Vector(5, u32) = in[5..10].*;
    const less = a < b;
    const small: @Vector(5, u6) = @truncate(@select(u32, less, a, b));
    const mixed = @shuffle(u6, small, small +| small, [_]i32{ 4, -1, 0, -5, 2, 2, -3 });
    out[0] = @as(u5, @bitCast(less));
    out[1] = @truncate(@as(u42, @bitCast(mixed)) >> 7);
    out[2] = @reduce(.Max, mixed) + @as(u32, @reduce(.Xor, small)) * 64 + @as(u32, @intFromBool(@reduce(.And, less))) * 4096;
    const bytes: @Vector(32, u8) = @bitCast(in[10..18].*);
    out[3] = @bitCast(bytes > @as(@Vector(32, u8), @splat(99)));
    const reals: @Vector(6, f32) = @floatFromInt(@as(@Vector(6, u8), @truncate(@as(@Vector(6, u32), in[18..24].*))));
    const squares: [6]f32 = @max(reals * reals, @as(@Vector(6, f32), @splat(900)));
    out[4] = @intFromFloat(squares[in[24] % 6]);
    var sorted = in[25..32].*;
    std.sort.insertion(u32, &sorted, {}, std.sort.desc(u32));
    out[5] = sorted[in[32] % 7];
    var set = std.StaticBitSet(77).initEmpty();
    for (in[33..40]) |word| set.toggle(word % 77);
    out[6] = @intCast(set.count() * 100 + (set.findFirstSet() orelse 99));
}
