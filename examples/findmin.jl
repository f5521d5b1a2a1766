# Compiles a `findmin` kernel from Julia to bitcode, and hands it to planish through `SPIRVCompile`, the
# function that GPUCompiler.jl calls. It needs no package:
#
#   julia examples/findmin.jl target/release/libplanish_c.so findmin.spv
#   planish run findmin.spv examples/findmin.json --device

using Core: LLVMPtr
using InteractiveUtils: code_llvm

const Floats = LLVMPtr{Float32,1}

const LOAD = """
    %slot = getelementptr float, ptr addrspace(1) %0, i32 %1
    %value = load float, ptr addrspace(1) %slot, align 4
    ret float %value"""
const STORE = """
    %slot = getelementptr float, ptr addrspace(1) %0, i32 %1
    store float %2, ptr addrspace(1) %slot, align 4
    ret void"""
load(array, index) = Base.llvmcall(LOAD, Float32, Tuple{Floats,Int32}, array, index % Int32)
store!(array, index, value) = Base.llvmcall(STORE, Cvoid, Tuple{Floats,Int32,Float32}, array, index % Int32, value)

function kernel(result::Floats, matrix::Floats, rows::Int32, columns::Int32)
    best = (Inf32, CartesianIndex(1, 1))
    for at in CartesianIndices((rows, columns))
        here = (load(matrix, (at[1] - 1) * columns + at[2] - 1), at)
        best = ifelse(Base.isgreater(best[1], here[1]), here, best)
    end
    store!(result, 0, best[1])
    store!(result, 1, Float32(best[2][1] - 1))
    store!(result, 2, Float32(best[2][2] - 1))
end

"The kernel as bitcode from Julia's own LLVM, retargeted as GPUCompiler.jl would."
function bitcode(data_layout)
    params = Base.CodegenParams(; safepoint_on_entry=false, gcstack_arg=false, debug_info_kind=Cint(0))
    text = sprint(io -> code_llvm(io, kernel, (Floats, Floats, Int32, Int32); params, raw=true, dump_module=true))
    text = replace(text,
        r"target datalayout = .*" => "target datalayout = \"$data_layout\"",
        r"target triple = .*" => "target triple = \"spirv64v1.4-unknown-unknown-unknown\"",
        r"; Function Attrs.*\ndefine [^\n]*@jfptr_.*?\n}"s => "",
        r"define void @julia_kernel_\d+" => "define spir_kernel void @findmin")
    llvm = Base.libllvm_path()
    call(name) = Base.Libc.Libdl.dlsym(Base.Libc.Libdl.dlopen(llvm), name)
    context = ccall(call(:LLVMContextCreate), Ptr{Cvoid}, ())
    source = ccall(call(:LLVMCreateMemoryBufferWithMemoryRangeCopy), Ptr{Cvoid}, (Ptr{UInt8}, Csize_t, Cstring), text, sizeof(text), "findmin")
    parsed, message = Ref{Ptr{Cvoid}}(), Ref{Cstring}()
    failed = ccall(call(:LLVMParseIRInContext), Cint, (Ptr{Cvoid}, Ptr{Cvoid}, Ref{Ptr{Cvoid}}, Ref{Cstring}), context, source, parsed, message)
    failed == 0 || error(unsafe_string(message[]))
    buffer = ccall(call(:LLVMWriteBitcodeToMemoryBuffer), Ptr{Cvoid}, (Ptr{Cvoid},), parsed[])
    start = ccall(call(:LLVMGetBufferStart), Ptr{UInt8}, (Ptr{Cvoid},), buffer)
    unsafe_wrap(Array, start, ccall(call(:LLVMGetBufferSize), Csize_t, (Ptr{Cvoid},), buffer))
end

struct CompileOptions
    is_64_bit::Cint
    major::Cuint
    minor::Cuint
    extensions::Cstring
    optimization_level::Cint
end

const libspirv = abspath(ARGS[1])
code = bitcode(unsafe_string(@ccall libspirv.SPIRVGetDataLayout(1::Cint)::Cstring))
buffer, message = Ref{Ptr{Cvoid}}(), Ref{Cstring}()
status = @ccall libspirv.SPIRVCompile(code::Ptr{UInt8}, length(code)::Csize_t, CompileOptions(1, 1, 4, C_NULL, 2)::Ref{CompileOptions},
    C_NULL::Ptr{Cvoid}, C_NULL::Ptr{Cvoid}, buffer::Ref{Ptr{Cvoid}}, message::Ref{Cstring})::Cint
status == 0 || error(unsafe_string(message[]))
start = @ccall libspirv.SPIRVGetBufferStart(buffer[]::Ptr{Cvoid})::Ptr{UInt8}
write(ARGS[2], unsafe_wrap(Array, start, @ccall libspirv.SPIRVGetBufferSize(buffer[]::Ptr{Cvoid})::Csize_t))
@ccall libspirv.SPIRVDisposeMemoryBuffer(buffer[]::Ptr{Cvoid})::Cvoid
