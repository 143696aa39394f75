//! Files that only their owner may read. On Windows, a file takes the permissions of its folder instead.

use std::fs::{File, Metadata, Permissions};
use std::io;
use std::path::Path;

/// Opens the file without changing its contents. A new file is private from the moment that it exists.
pub(crate) fn open_or_create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// Makes the file private, if it exists. It neither opens the file nor follows a symbolic link.
pub(crate) fn restrict(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(file) => tighter_permissions(&file).map_or(Ok(()), |tighter| std::fs::set_permissions(path, tighter)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}

/// Makes standard output private, if it is redirected to a file.
pub(crate) fn restrict_stdout() -> io::Result<()> {
    #[cfg(unix)]
    {
        let output = File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
        if let Some(tighter) = tighter_permissions(&output.metadata()?) {
            output.set_permissions(tighter)?;
        }
    }
    Ok(())
}

/// `None` if the file is private already, or is not a regular file. A terminal or `/dev/null` must stay as it is.
#[cfg(unix)]
fn tighter_permissions(file: &Metadata) -> Option<Permissions> {
    use std::os::unix::fs::PermissionsExt;

    let mode = file.permissions().mode();
    (file.is_file() && mode & 0o077 != 0).then(|| Permissions::from_mode(mode & 0o700))
}

#[cfg(not(unix))]
fn tighter_permissions(_: &Metadata) -> Option<Permissions> {
    None
}
