//! Keeps what is needed only to start from staying in memory for the whole game.

/// While it lives, freed memory goes straight back to the system. Reading the content takes several
/// times what playing does, but giving memory back at every key would be slow.
pub struct EagerPurge(std::ffi::c_long);

impl EagerPurge {
    pub fn begin() -> Self {
        let usual = mimalloc::option_get(mimalloc::sys::mi_option_purge_delay);
        mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
        Self(usual)
    }
}

impl Drop for EagerPurge {
    fn drop(&mut self) {
        mimalloc::collect(true);
        mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, self.0);
    }
}
