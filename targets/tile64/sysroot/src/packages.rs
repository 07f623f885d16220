//! Finds the libraries' sources: among the archives that the user named, or else in Debian's packages.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use tilec_diagnostics::Diagnostic;

use crate::files;
use crate::workshop::{Workshop, say};

const SOURCE: &[&str] = &["source", "--download-only"];

pub struct Package {
    /// What the name of its archive or folder starts with.
    prefix: &'static str,
    gives: &'static str,
    /// The `apt-get` command that downloads it, and its name there.
    from_debian: (&'static [&'static str], &'static str),
    elsewhere: &'static str,
}

impl Package {
    const MUSL: Self = Self {
        prefix: "musl",
        gives: "the C library",
        from_debian: (SOURCE, "musl"),
        elsewhere: "https://musl.libc.org/releases/musl-1.2.3.tar.gz",
    };
    pub const KERNEL_HEADERS: Self = Self {
        prefix: "linux-libc-dev",
        gives: "the <linux/*.h> headers",
        from_debian: (&["download"], "linux-libc-dev"),
        elsewhere: "Debian's linux-libc-dev_*.deb, for any processor",
    };
    pub const LLVM: Self = Self {
        prefix: "llvm",
        gives: "the C++ library and the unwinder",
        from_debian: (SOURCE, "llvm-toolchain-19"),
        elsewhere: "https://releases.llvm.org has llvm-project-19.1.7.src.tar.xz",
    };
    const ALL: [Self; 3] = [Self::MUSL, Self::KERNEL_HEADERS, Self::LLVM];

    pub fn say_left_out(&self) {
        say(&format!("leaving out {}, since no {}* archive was named", self.gives, self.prefix));
    }

    fn is_in(&self, path: &Path) -> bool {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(self.prefix.as_bytes()))
    }
}

/// An archive or a folder for each package.
pub struct Sources {
    pub musl: PathBuf,
    pub kernel_headers: Option<PathBuf>,
    pub llvm: Option<PathBuf>,
}

impl Sources {
    /// Sorts the user's archives by their names, if there are any.
    pub fn named(paths: &[PathBuf]) -> Result<Option<Self>, Diagnostic> {
        let mut absolute = Vec::new();
        for path in paths {
            let name = path.display();
            let error = |error| Diagnostic::error(format!("cannot read '{name}': {error}"));
            absolute.push(path.metadata().and_then(|_| std::path::absolute(path)).map_err(error)?);
            if !Package::ALL.iter().any(|package| package.is_in(path)) {
                return Err(with_advice(format!("the name '{name}' is not that of a library's source")));
            }
        }
        if paths.is_empty() { Ok(None) } else { Self::among(&absolute).map(Some) }
    }

    pub fn download(workshop: &Workshop<'_>) -> Result<Self, Diagnostic> {
        let paths = download(workshop).map_err(|error| {
            with_advice(format!("cannot get the sources from Debian's packages: {error}"))
        })?;
        Self::among(&paths)
    }

    fn among(paths: &[PathBuf]) -> Result<Self, Diagnostic> {
        let find = |package: Package| paths.iter().find(|path| package.is_in(path)).cloned();
        let musl = find(Package::MUSL).ok_or_else(|| with_advice("musl's source is missing".to_owned()))?;
        Ok(Self { musl, kernel_headers: find(Package::KERNEL_HEADERS), llvm: find(Package::LLVM) })
    }
}

fn with_advice(message: String) -> Diagnostic {
    let mut help = "download these, and name them after --build-sysroot; only musl is required".to_owned();
    for package in Package::ALL {
        _ = write!(help, "\n{}: {}", package.gives, package.elsewhere);
    }
    Diagnostic::error(message).with_help(help)
}

/// Runs apt on a state of its own in the scratch folder, which needs no root and leaves the system as it is.
fn download(workshop: &Workshop<'_>) -> io::Result<Vec<PathBuf>> {
    let (state, archives) = (workshop.scratch.join("apt"), workshop.scratch.join("archives"));
    let release = workshop
        .ask(Command::new("sh").args(["-c", ". /etc/os-release && echo $VERSION_CODENAME"]))?
        .concat();
    files::write(&state.join("sources.list"), &source_list(workshop, &release)?)?;
    fs::create_dir_all(state.join("lists/partial"))?;
    fs::create_dir(&archives)?;
    // The system's settings may name commands to run after an update.
    let settings = state.join("apt.conf");
    files::write(&settings, "#clear APT::Update;\nAcquire::Languages none;\n")?;
    let apt = |words: &[&str]| {
        let mut apt = Command::new("apt-get");
        apt.arg("-c").arg(&settings).args(["-o", "Dir::Etc::sourceparts=/dev/null"]);
        for (setting, name) in [("Etc::sourcelist", "sources.list"), ("State::lists", "lists"), ("Cache", "")]
        {
            apt.arg("-o").arg(format!("Dir::{setting}={}", state.join(name).display()));
        }
        apt.args(words).current_dir(&archives);
        apt
    };
    workshop.step("reading Debian's index", &mut apt(&["update"]))?;
    for package in Package::ALL {
        let (activity, (command, name)) = (format!("downloading {}", package.gives), package.from_debian);
        let get = |version: &str| workshop.step(&activity, apt(command).arg(version));
        // A mirror may list an update before it has the files.
        get(name).or_else(|_| get(&format!("{name}/{release}")))?;
    }
    // A source package also has Debian's own changes, and perhaps a signature.
    let is_wanted =
        |name: &str| name.ends_with(".deb") || name.contains(".orig.tar.") && !name.ends_with(".asc");
    let mut paths = files::list(&archives)?;
    paths.retain(|path| is_wanted(&path.file_name().unwrap_or_default().to_string_lossy()));
    Ok(paths)
}

/// The system's own mirrors of its release and of the security updates, for sources too.
fn source_list(workshop: &Workshop<'_>, release: &str) -> io::Result<String> {
    let mut mirrors = Vec::new();
    for suite in [release, &format!("{release}-security")] {
        let mut targets = Command::new("apt-get");
        targets.args([
            "indextargets",
            "--no-release-info",
            "--format",
            "$(REPO_URI) $(RELEASE) $(COMPONENT)",
        ]);
        mirrors.extend(workshop.ask(targets.args(["Created-By: Packages", &format!("Release: {suite}")]))?);
    }
    mirrors.sort();
    mirrors.dedup();
    Ok(mirrors.iter().map(|mirror| format!("deb {mirror}\ndeb-src {mirror}\n")).collect())
}
