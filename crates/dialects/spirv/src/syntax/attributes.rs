//! The text of `#spirv.vce` and `#spirv.target_env`.

use super::*;
use crate::grammar::EXTENSIONS;
use crate::{
    CapabilityAttr, ClientApi, ClientApiAttr, DeviceType, DeviceTypeAttr, ResourceLimitsAttr,
    TargetEnvAttr, VceAttr, Vendor, VendorAttr, VersionAttr,
};

/// Reads a known extension as a keyword, or any as a string.
fn extension(p: &mut Parser<'_>) -> Result<Attr> {
    match p.peek_keyword() {
        Some(name) if EXTENSIONS.binary_search(&name).is_err() => {
            let hint = spirelle_ir::suggest(name, EXTENSIONS.iter().copied());
            Err(p.error(format!("'{name}' is not a known extension, so it needs quotes{hint}")))
        }
        _ => p.keyword_or_string(),
    }
}

impl VceAttr {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let (ctx, version) = (p.ctx(), p.enum_attr(VersionAttr::DEF)?);
            p.expect(",")?;
            let capabilities =
                ctx.array(p.collect("[", "]", |p| p.enum_attr(CapabilityAttr::DEF))?);
            p.expect(",")?;
            let extensions = ctx.array(p.collect("[", "]", extension)?);
            Ok(Self(ctx.dialect_attr(Self::DEF, &[version, capabilities, extensions].map(Some))))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        p.enum_value(VersionAttr::DEF, self.version(ctx) as u32);
        p.bracketed(", [", "]", self.capabilities(ctx), |p, one| {
            p.enum_value(CapabilityAttr::DEF, one as u32)
        });
        p.bracketed(", [", "]>", self.extension_list(ctx), |p, &name| match name.as_str(ctx) {
            Some(known) if EXTENSIONS.binary_search(&known).is_ok() => p.text(known),
            _ => p.attr(name),
        });
    }
}

impl TargetEnvAttr {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let mut params = [Some(p.attr()?), None, None, None, None, None];
            p.expect(",")?;
            if p.eat("api") {
                p.expect("=")?;
                params[1] = Some(p.enum_attr(ClientApiAttr::DEF)?);
                p.expect(",")?;
            }
            if p.peek_keyword().is_some() {
                params[2] = Some(p.enum_attr(VendorAttr::DEF)?);
                params[3] = p.eat(":").then(|| p.enum_attr(DeviceTypeAttr::DEF)).transpose()?;
                params[4] = p.eat(":").then(|| word(p)).transpose()?;
                p.expect(",")?;
            }
            params[5] = Some(p.attr()?);
            Ok(Self(p.ctx().dialect_attr(Self::DEF, &params)))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        let (vendor, device, id) = (self.vendor(ctx), self.device_type(ctx), self.device_id(ctx));
        p.text("<");
        p.attr(self.vce(ctx).0);
        if self.client_api(ctx) != ClientApi::Unknown {
            p.text(", api=");
            p.enum_value(ClientApiAttr::DEF, self.client_api(ctx) as u32);
        }
        let has_device = device != DeviceType::Unknown || id.is_some();
        if vendor != Vendor::Unknown || has_device {
            p.text(", ");
            p.enum_value(VendorAttr::DEF, vendor as u32);
        }
        if has_device {
            p.text(":");
            p.enum_value(DeviceTypeAttr::DEF, device as u32);
        }
        if let Some(id) = id {
            p.text(":");
            p.integer(id);
        }
        let ResourceLimitsAttr(limits) = self.limits(ctx);
        p.bracketed(", ", ">", [limits], Printer::attr);
    }
}
