//! Builds a program on a device and runs launches of its kernels.
#![expect(unsafe_code, reason = "OpenCL's launch calls take raw pointers")]

use crate::{Device, Refusal, refused};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::kernel::{CL_KERNEL_EXEC_INFO_SVM_PTRS, Kernel, set_kernel_arg, set_kernel_exec_info};
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem, svm_alloc, svm_free};
use opencl3::types::CL_BLOCKING;
use planish_launch::{Argument, Launch, Outcome};
use std::ffi::c_void;
use std::ptr;

#[derive(Clone, Copy, Debug)]
pub enum Code<'a> {
    Spirv(&'a [u8]),
    /// OpenCL C. A first line `// build options: …` gives the options.
    Source(&'a str),
}

/// The options that the first line of planish's OpenCL C asks for.
pub fn build_options(source: &str) -> &str {
    source.lines().next().and_then(|first| first.strip_prefix("// build options:")).unwrap_or_default().trim()
}

pub struct Program {
    program: opencl3::program::Program,
    queue: CommandQueue,
    context: Context,
}

/// A buffer of one launch.
enum Memory<'p> {
    Object(Buffer<u8>),
    /// Shared virtual memory, whose address may travel inside a value.
    Shared(*mut c_void, &'p Context),
}

impl Drop for Memory<'_> {
    fn drop(&mut self) {
        if let Memory::Shared(address, context) = *self {
            // SAFETY: the address came from `svm_alloc` in this context, and every command on it was blocking.
            let _ = unsafe { svm_free(context.get(), address) };
        }
    }
}

impl Program {
    pub fn build(device: &Device, code: Code) -> Result<Program, Refusal> {
        let context = Context::from_device(&device.handle).map_err(refused("create a context"))?;
        let queue = CommandQueue::create_default(&context, 0).map_err(refused("create a queue"))?;
        let (program, options) = match code {
            Code::Spirv(binary) => (opencl3::program::Program::create_from_il(&context, binary), ""),
            Code::Source(text) => (opencl3::program::Program::create_from_source(&context, text), build_options(text)),
        };
        let mut program = program.map_err(refused("take the program"))?;
        if let Err(code) = program.build(context.devices(), options) {
            let log = program.get_build_log(device.handle.id()).unwrap_or_default();
            return Err(Refusal(format!("{}\n{}", refused("build the program")(code), log.trim())));
        }
        Ok(Program { program, queue, context })
    }

    /// Runs a launch that fits its kernel. On a CPU driver, a faulty kernel can crash this process.
    pub fn run(&self, launch: &Launch) -> Result<Outcome, Refusal> {
        let kernel =
            Kernel::create(&self.program, &launch.kernel).map_err(refused(format!("find `{}`", launch.kernel)))?;
        let mut memories = Vec::new();
        for (index, argument) in launch.args.iter().enumerate() {
            self.set_argument(&kernel, index as u32, argument, &mut memories)
                .map_err(refused(format!("take argument {index} of `{}`", launch.kernel)))?;
        }
        self.enqueue(&kernel, launch, &memories).map_err(refused(format!("launch `{}`", launch.kernel)))?;
        let sizes = launch.buffers().map(|(_, buffer)| buffer.bytes.len());
        let buffers = memories.iter().zip(sizes).map(|(memory, size)| self.read(memory, size));
        let buffers = buffers.collect::<Result<_, _>>().map_err(refused("read a buffer"))?;
        Ok(Outcome { buffers, ..Outcome::default() })
    }

    fn set_argument<'p>(
        &'p self,
        kernel: &Kernel,
        index: u32,
        argument: &Argument,
        memories: &mut Vec<Memory<'p>>,
    ) -> opencl3::Result<()> {
        // SAFETY: each pointer passed is valid for the size passed with it, and the driver copies before it returns.
        unsafe {
            match argument {
                Argument::Local(size) => kernel.set_arg_local_buffer(index, *size as usize)?,
                Argument::Buffer(buffer) => {
                    let mut object =
                        Buffer::create(&self.context, CL_MEM_READ_WRITE, buffer.bytes.len(), ptr::null_mut())?;
                    self.queue.enqueue_write_buffer(&mut object, CL_BLOCKING, 0, &buffer.bytes, &[])?;
                    kernel.set_arg(index, &object.get())?;
                    memories.push(Memory::Object(object));
                }
                Argument::Value { bytes, pointers } => {
                    let mut bytes = bytes.clone();
                    for (offset, buffer) in pointers {
                        let (contents, size) = (buffer.bytes.as_ptr().cast(), buffer.bytes.len());
                        let address = svm_alloc(self.context.get(), CL_MEM_READ_WRITE, size, 0)?;
                        memories.push(Memory::Shared(address, &self.context));
                        self.queue.enqueue_svm_mem_cpy(CL_BLOCKING, address, contents, size, &[])?;
                        let slot = bytes.iter_mut().skip(*offset);
                        slot.zip(address.addr().to_le_bytes()).for_each(|(byte, part)| *byte = part);
                    }
                    set_kernel_arg(kernel.get(), index, bytes.len(), bytes.as_ptr().cast())?;
                }
            }
        }
        Ok(())
    }

    fn enqueue(&self, kernel: &Kernel, launch: &Launch, memories: &[Memory]) -> opencl3::Result<()> {
        let shared = |memory: &Memory| if let Memory::Shared(address, _) = *memory { Some(address) } else { None };
        let addresses: Vec<*mut c_void> = memories.iter().filter_map(shared).collect();
        let (range, sizes) = (launch.range, |sizes: [u64; 3]| sizes.map(|size| size as usize));
        let (offset, global, local) = (sizes(range.offset), sizes(range.global), range.local.map(sizes));
        let local = local.as_ref().map_or(ptr::null(), |local| local.as_ptr());
        // SAFETY: the arrays outlive the calls, and hold at least `dimensions` sizes.
        unsafe {
            if !addresses.is_empty() {
                let size = size_of_val(&addresses[..]);
                set_kernel_exec_info(kernel.get(), CL_KERNEL_EXEC_INFO_SVM_PTRS, size, addresses.as_ptr().cast())?;
            }
            let dimensions = range.dimensions as u32;
            self.queue.enqueue_nd_range_kernel(
                kernel.get(),
                dimensions,
                offset.as_ptr(),
                global.as_ptr(),
                local,
                &[],
            )?;
        }
        self.queue.finish()
    }

    fn read(&self, memory: &Memory, size: usize) -> opencl3::Result<Vec<u8>> {
        let mut bytes = vec![0; size];
        // SAFETY: `bytes` is as large as the memory, and the copy ends before the call returns.
        unsafe {
            match memory {
                Memory::Object(object) => self.queue.enqueue_read_buffer(object, CL_BLOCKING, 0, &mut bytes, &[])?,
                Memory::Shared(address, _) => {
                    self.queue.enqueue_svm_mem_cpy(CL_BLOCKING, bytes.as_mut_ptr().cast(), *address, size, &[])?
                }
            };
        }
        Ok(bytes)
    }
}
