//! Finds devices, and says what each accepts.

use crate::Refusal;
use opencl3::device::CL_DEVICE_TYPE_ALL;
use opencl3::platform::{Platform, get_platforms};
use std::fmt;

#[derive(Clone, Debug)]
pub struct Device {
    pub(crate) handle: opencl3::device::Device,
    pub platform: String,
    pub name: String,
    pub driver_version: String,
    /// A list such as `SPIR-V_1.0 SPIR-V_1.4`; empty if it takes only source.
    pub il_versions: String,
}

impl Device {
    /// Every device of every driver. There is none where OpenCL is not installed.
    pub fn all() -> Vec<Device> {
        let platforms = get_platforms().unwrap_or_default();
        let devices_of = |platform: Platform| {
            let ids = platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
            ids.into_iter().map(move |id| Device::describe(&platform, id.into()))
        };
        platforms.into_iter().flat_map(devices_of).collect()
    }

    fn describe(platform: &Platform, handle: opencl3::device::Device) -> Device {
        Device {
            handle,
            platform: platform.name().unwrap_or_default(),
            name: handle.name().unwrap_or_default(),
            driver_version: handle.driver_version().unwrap_or_default(),
            il_versions: handle.il_version().unwrap_or_default(),
        }
    }

    /// The first device whose description holds `name`, in any case. The empty name finds the first of all.
    pub fn find(name: &str) -> Result<Device, Refusal> {
        let (devices, wanted) = (Device::all(), name.to_lowercase());
        if let Some(device) = devices.iter().find(|device| device.to_string().to_lowercase().contains(&wanted)) {
            return Ok(device.clone());
        }
        let list: String = devices.iter().map(|device| format!("\n{device}")).collect();
        Err(Refusal(match list.is_empty() {
            true => "no OpenCL device was found; install a driver, such as PoCL, and the OpenCL loader".to_owned(),
            false => format!("no OpenCL device matches `{name}`; these are the devices:{list}"),
        }))
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // PoCL spells its name out, which nobody types.
        let short = if self.platform == "Portable Computing Language" { "PoCL, " } else { "" };
        write!(f, "{} ({short}{}, driver {})", self.name.trim(), self.platform, self.driver_version)
    }
}
