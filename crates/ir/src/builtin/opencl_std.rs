//! The OpenCL.std instruction set, with SPIR-V's meaning and operand order.
//!
//! The lane count that `vloadn` and its kin carry as a literal is that of the result's type.

/// The type of an operand or result. The *subject* is the first operand, or else the result, whose class
/// [`Class::is_subject`]; the other classes follow from its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Class {
    /// The subject, a float scalar or vector.
    Float = b'f',
    /// The subject, an integer scalar or vector that OpenCL C takes as signed.
    Signed = b's',
    Unsigned = b'u',
    /// The subject, an integer or float scalar or vector.
    Number = b'x',
    /// One lane of the subject.
    Element = b'e',
    /// Signed `i32`, with the subject's lanes.
    Int32 = b'i',
    /// Unsigned integers with the subject's width and lanes.
    SameBits = b'b',
    /// Integers of twice the subject's width, with its lanes and sign.
    Doubled = b'w',
    /// A vector of the subject's elements, with the mask's lanes.
    Shuffled = b'y',
    /// A vector of unsigned integers as wide as the subject's elements.
    Mask = b'm',
    /// `size_t`.
    Size = b'n',
    /// A constant `i32` that indexes [`crate::Rounding::ALL`].
    Rounding = b'r',
    /// One signed `i32`.
    Status = b'p',
    Void = b'v',
    SubjectPointer = b'F',
    /// A pointer to [`Class::Int32`].
    Int32Pointer = b'I',
    /// A pointer to [`Class::Element`]; for `prefetch`, to bytes.
    ElementPointer = b'X',
    HalfPointer = b'H',
    /// A pointer to a format string. Any number of operands follow.
    Format = b'C',
}

impl Class {
    fn from_letter(letter: u8) -> Class {
        use Class::*;
        const ALL: [Class; 19] = [
            Float,
            Signed,
            Unsigned,
            Number,
            Element,
            Int32,
            SameBits,
            Doubled,
            Shuffled,
            Mask,
            Size,
            Rounding,
            Status,
            Void,
            SubjectPointer,
            Int32Pointer,
            ElementPointer,
            HalfPointer,
            Format,
        ];
        ALL.into_iter().find(|&class| class as u8 == letter).expect("the table uses only these letters")
    }

    pub fn is_subject(self) -> bool {
        matches!(self, Class::Float | Class::Signed | Class::Unsigned | Class::Number)
    }

    pub fn is_pointer(self) -> bool {
        (self as u8).is_ascii_uppercase()
    }
}

macro_rules! opencl_std {
    ($($variant:ident = $number:literal, $spirv:literal, $opencl:literal, $signature:literal;)*) => {
        /// As a number, this is SPIR-V's extended opcode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Std { $($variant = $number,)* }

        impl Std {
            pub const ALL: &[Std] = &[$(Std::$variant,)*];

            pub fn from_number(number: u32) -> Option<Std> {
                match number { $($number => Some(Std::$variant),)* _ => None }
            }

            pub fn from_spirv_name(name: &str) -> Option<Std> {
                match name { $($spirv => Some(Std::$variant),)* _ => None }
            }

            pub fn spirv_name(self) -> &'static str {
                match self { $(Std::$variant => $spirv,)* }
            }

            /// The name in OpenCL C, short of any lane count and rounding suffix.
            pub fn opencl_name(self) -> &'static str {
                match self { $(Std::$variant => $opencl,)* }
            }

            /// The result's [`Class`], `=`, and the operands'.
            fn signature(self) -> &'static [u8] {
                match self { $(Std::$variant => $signature.as_bytes(),)* }
            }
        }
    };
}

impl Std {
    pub fn result_class(self) -> Class {
        Class::from_letter(self.signature()[0])
    }

    pub fn operand_classes(self) -> impl ExactSizeIterator<Item = Class> + Clone {
        self.signature()[2..].iter().map(|&letter| Class::from_letter(letter))
    }

    /// What this means where its subject is a scalar. llvm-spirv writes a scalar `vloada_half` as a vector of one.
    pub fn on_scalar(self) -> Std {
        match self {
            Std::VloadHalfn | Std::VloadaHalfn => Std::VloadHalf,
            Std::VstoreHalfn | Std::VstoreaHalfn => Std::VstoreHalf,
            Std::VstoreHalfnR | Std::VstoreaHalfnR => Std::VstoreHalfR,
            op => op,
        }
    }

    pub fn touches_memory(self) -> bool {
        self.signature().iter().any(u8::is_ascii_uppercase)
    }

    /// The position of the subject among the operands. `None` where it is the result, or there is none.
    pub fn subject(self) -> Option<usize> {
        self.operand_classes().position(Class::is_subject)
    }
}

opencl_std! {
    Acos = 0, "acos", "acos", "f=f";
    Acosh = 1, "acosh", "acosh", "f=f";
    Acospi = 2, "acospi", "acospi", "f=f";
    Asin = 3, "asin", "asin", "f=f";
    Asinh = 4, "asinh", "asinh", "f=f";
    Asinpi = 5, "asinpi", "asinpi", "f=f";
    Atan = 6, "atan", "atan", "f=f";
    Atan2 = 7, "atan2", "atan2", "f=ff";
    Atanh = 8, "atanh", "atanh", "f=f";
    Atanpi = 9, "atanpi", "atanpi", "f=f";
    Atan2pi = 10, "atan2pi", "atan2pi", "f=ff";
    Cbrt = 11, "cbrt", "cbrt", "f=f";
    Ceil = 12, "ceil", "ceil", "f=f";
    Copysign = 13, "copysign", "copysign", "f=ff";
    Cos = 14, "cos", "cos", "f=f";
    Cosh = 15, "cosh", "cosh", "f=f";
    Cospi = 16, "cospi", "cospi", "f=f";
    Erfc = 17, "erfc", "erfc", "f=f";
    Erf = 18, "erf", "erf", "f=f";
    Exp = 19, "exp", "exp", "f=f";
    Exp2 = 20, "exp2", "exp2", "f=f";
    Exp10 = 21, "exp10", "exp10", "f=f";
    Expm1 = 22, "expm1", "expm1", "f=f";
    Fabs = 23, "fabs", "fabs", "f=f";
    Fdim = 24, "fdim", "fdim", "f=ff";
    Floor = 25, "floor", "floor", "f=f";
    Fma = 26, "fma", "fma", "f=fff";
    Fmax = 27, "fmax", "fmax", "f=ff";
    Fmin = 28, "fmin", "fmin", "f=ff";
    Fmod = 29, "fmod", "fmod", "f=ff";
    Fract = 30, "fract", "fract", "f=fF";
    Frexp = 31, "frexp", "frexp", "f=fI";
    Hypot = 32, "hypot", "hypot", "f=ff";
    Ilogb = 33, "ilogb", "ilogb", "i=f";
    Ldexp = 34, "ldexp", "ldexp", "f=fi";
    Lgamma = 35, "lgamma", "lgamma", "f=f";
    LgammaR = 36, "lgamma_r", "lgamma_r", "f=fI";
    Log = 37, "log", "log", "f=f";
    Log2 = 38, "log2", "log2", "f=f";
    Log10 = 39, "log10", "log10", "f=f";
    Log1p = 40, "log1p", "log1p", "f=f";
    Logb = 41, "logb", "logb", "f=f";
    Mad = 42, "mad", "mad", "f=fff";
    Maxmag = 43, "maxmag", "maxmag", "f=ff";
    Minmag = 44, "minmag", "minmag", "f=ff";
    Modf = 45, "modf", "modf", "f=fF";
    Nan = 46, "nan", "nan", "f=b";
    Nextafter = 47, "nextafter", "nextafter", "f=ff";
    Pow = 48, "pow", "pow", "f=ff";
    Pown = 49, "pown", "pown", "f=fi";
    Powr = 50, "powr", "powr", "f=ff";
    Remainder = 51, "remainder", "remainder", "f=ff";
    Remquo = 52, "remquo", "remquo", "f=ffI";
    Rint = 53, "rint", "rint", "f=f";
    Rootn = 54, "rootn", "rootn", "f=fi";
    Round = 55, "round", "round", "f=f";
    Rsqrt = 56, "rsqrt", "rsqrt", "f=f";
    Sin = 57, "sin", "sin", "f=f";
    Sincos = 58, "sincos", "sincos", "f=fF";
    Sinh = 59, "sinh", "sinh", "f=f";
    Sinpi = 60, "sinpi", "sinpi", "f=f";
    Sqrt = 61, "sqrt", "sqrt", "f=f";
    Tan = 62, "tan", "tan", "f=f";
    Tanh = 63, "tanh", "tanh", "f=f";
    Tanpi = 64, "tanpi", "tanpi", "f=f";
    Tgamma = 65, "tgamma", "tgamma", "f=f";
    Trunc = 66, "trunc", "trunc", "f=f";
    HalfCos = 67, "half_cos", "half_cos", "f=f";
    HalfDivide = 68, "half_divide", "half_divide", "f=ff";
    HalfExp = 69, "half_exp", "half_exp", "f=f";
    HalfExp2 = 70, "half_exp2", "half_exp2", "f=f";
    HalfExp10 = 71, "half_exp10", "half_exp10", "f=f";
    HalfLog = 72, "half_log", "half_log", "f=f";
    HalfLog2 = 73, "half_log2", "half_log2", "f=f";
    HalfLog10 = 74, "half_log10", "half_log10", "f=f";
    HalfPowr = 75, "half_powr", "half_powr", "f=ff";
    HalfRecip = 76, "half_recip", "half_recip", "f=f";
    HalfRsqrt = 77, "half_rsqrt", "half_rsqrt", "f=f";
    HalfSin = 78, "half_sin", "half_sin", "f=f";
    HalfSqrt = 79, "half_sqrt", "half_sqrt", "f=f";
    HalfTan = 80, "half_tan", "half_tan", "f=f";
    NativeCos = 81, "native_cos", "native_cos", "f=f";
    NativeDivide = 82, "native_divide", "native_divide", "f=ff";
    NativeExp = 83, "native_exp", "native_exp", "f=f";
    NativeExp2 = 84, "native_exp2", "native_exp2", "f=f";
    NativeExp10 = 85, "native_exp10", "native_exp10", "f=f";
    NativeLog = 86, "native_log", "native_log", "f=f";
    NativeLog2 = 87, "native_log2", "native_log2", "f=f";
    NativeLog10 = 88, "native_log10", "native_log10", "f=f";
    NativePowr = 89, "native_powr", "native_powr", "f=ff";
    NativeRecip = 90, "native_recip", "native_recip", "f=f";
    NativeRsqrt = 91, "native_rsqrt", "native_rsqrt", "f=f";
    NativeSin = 92, "native_sin", "native_sin", "f=f";
    NativeSqrt = 93, "native_sqrt", "native_sqrt", "f=f";
    NativeTan = 94, "native_tan", "native_tan", "f=f";
    Fclamp = 95, "fclamp", "clamp", "f=fff";
    Degrees = 96, "degrees", "degrees", "f=f";
    FmaxCommon = 97, "fmax_common", "max", "f=ff";
    FminCommon = 98, "fmin_common", "min", "f=ff";
    Mix = 99, "mix", "mix", "f=fff";
    Radians = 100, "radians", "radians", "f=f";
    Step = 101, "step", "step", "f=ff";
    Smoothstep = 102, "smoothstep", "smoothstep", "f=fff";
    Sign = 103, "sign", "sign", "f=f";
    Cross = 104, "cross", "cross", "f=ff";
    Distance = 105, "distance", "distance", "e=ff";
    Length = 106, "length", "length", "e=f";
    Normalize = 107, "normalize", "normalize", "f=f";
    FastDistance = 108, "fast_distance", "fast_distance", "e=ff";
    FastLength = 109, "fast_length", "fast_length", "e=f";
    FastNormalize = 110, "fast_normalize", "fast_normalize", "f=f";
    SAbs = 141, "s_abs", "abs", "u=s";
    SAbsDiff = 142, "s_abs_diff", "abs_diff", "u=ss";
    SAddSat = 143, "s_add_sat", "add_sat", "s=ss";
    UAddSat = 144, "u_add_sat", "add_sat", "u=uu";
    SHadd = 145, "s_hadd", "hadd", "s=ss";
    UHadd = 146, "u_hadd", "hadd", "u=uu";
    SRhadd = 147, "s_rhadd", "rhadd", "s=ss";
    URhadd = 148, "u_rhadd", "rhadd", "u=uu";
    SClamp = 149, "s_clamp", "clamp", "s=sss";
    UClamp = 150, "u_clamp", "clamp", "u=uuu";
    Clz = 151, "clz", "clz", "u=u";
    Ctz = 152, "ctz", "ctz", "u=u";
    SMadHi = 153, "s_mad_hi", "mad_hi", "s=sss";
    UMadSat = 154, "u_mad_sat", "mad_sat", "u=uuu";
    SMadSat = 155, "s_mad_sat", "mad_sat", "s=sss";
    SMax = 156, "s_max", "max", "s=ss";
    UMax = 157, "u_max", "max", "u=uu";
    SMin = 158, "s_min", "min", "s=ss";
    UMin = 159, "u_min", "min", "u=uu";
    SMulHi = 160, "s_mul_hi", "mul_hi", "s=ss";
    Rotate = 161, "rotate", "rotate", "u=uu";
    SSubSat = 162, "s_sub_sat", "sub_sat", "s=ss";
    USubSat = 163, "u_sub_sat", "sub_sat", "u=uu";
    UUpsample = 164, "u_upsample", "upsample", "w=uu";
    SUpsample = 165, "s_upsample", "upsample", "w=su";
    Popcount = 166, "popcount", "popcount", "u=u";
    SMad24 = 167, "s_mad24", "mad24", "s=sss";
    UMad24 = 168, "u_mad24", "mad24", "u=uuu";
    SMul24 = 169, "s_mul24", "mul24", "s=ss";
    UMul24 = 170, "u_mul24", "mul24", "u=uu";
    Vloadn = 171, "vloadn", "vload", "x=nX";
    Vstoren = 172, "vstoren", "vstore", "v=xnX";
    VloadHalf = 173, "vload_half", "vload_half", "f=nH";
    VloadHalfn = 174, "vload_halfn", "vload_half", "f=nH";
    VstoreHalf = 175, "vstore_half", "vstore_half", "v=fnH";
    VstoreHalfR = 176, "vstore_half_r", "vstore_half", "v=fnHr";
    VstoreHalfn = 177, "vstore_halfn", "vstore_half", "v=fnH";
    VstoreHalfnR = 178, "vstore_halfn_r", "vstore_half", "v=fnHr";
    VloadaHalfn = 179, "vloada_halfn", "vloada_half", "f=nH";
    VstoreaHalfn = 180, "vstorea_halfn", "vstorea_half", "v=fnH";
    VstoreaHalfnR = 181, "vstorea_halfn_r", "vstorea_half", "v=fnHr";
    Shuffle = 182, "shuffle", "shuffle", "y=xm";
    Shuffle2 = 183, "shuffle2", "shuffle2", "y=xxm";
    Printf = 184, "printf", "printf", "p=C";
    Prefetch = 185, "prefetch", "prefetch", "v=Xn";
    Bitselect = 186, "bitselect", "bitselect", "x=xxx";
    Select = 187, "select", "select", "x=xxb";
    UAbs = 201, "u_abs", "abs", "u=u";
    UAbsDiff = 202, "u_abs_diff", "abs_diff", "u=uu";
    UMulHi = 203, "u_mul_hi", "mul_hi", "u=uu";
    UMadHi = 204, "u_mad_hi", "mad_hi", "u=uuu";
}
