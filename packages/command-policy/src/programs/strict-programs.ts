// `strict` runs only the programs named here, and only as their tables allow. Describing a further program, so that
// its dangers are seen or its queries do not ask, therefore never loosens that preset.

export const STRICT_PROGRAMS = `
  7z 7za 7zz : Rscript [ ab ack actionlint addr2line adduser ag aider alembic amplify ansible ansible-playbook ant
  antlr4 apk apply_patch applypatch apropos apt apt-cache apt-get aptitude ar arch aria2c as ash ast-grep astro asw
  asw.js at attw autoconf autoflake automake autopep8 autoreconf ava awk aws axel az b2sum babel babel-node badblocks
  bandit base32 base64 basedpyright basename basenc bash bat batcat batch bats bazel bazelisk bc behave bg bind biome
  bison black blkdiscard bq brew brotli bsdtar buf builtin bun bundle bundler bunx bunzip2 busybox bwrap bzcat bzip2
  c++ c++filt c8 cabal caffeinate cal caller cargo cat catchsegv cc ccache cdk celery cfdisk changeset chattr chgrp
  chmod choco chown chpasswd chronic chroot chrt chsh cksum clang clang++ clang-format clang-tidy claude clear
  clickhouse-client cloc cmake cmd cmp code codespell codex col colordiff colrm column comm command compgen complete
  composer concurrently conda corepack coverage cp cpan cpanm cpio cpp cppcheck cqlsh createdb createuser crontab
  cross-env cryptsetup csh cspell csplit ctags ctest curl cursor-agent cut cypress cython cythonize dart dash date dd
  deactivate defaults del-cli delta deluser deno depcheck df diff diff3 dig dir dirname dirs diskutil disown
  django-admin dmypy dnf doas docformatter docker docker-compose doctl dos2unix dot dotenv dotnet doxygen dpkg
  dpkg-query dprint drizzle-kit dropdb dropuser du duckdb dust eb echo ed egrep eksctl elixir emacs enable env
  envsubst esbuild eslint ex exa exec expand expect expr eza factor fakeroot fallocate false fc fd fdfind fdisk fetch
  fg fgrep file find firebase firejail firewall-cmd fish flake8 flask flatpak flex flit flock flutter fly flyctl fmt
  fnm fold free ftp fuser g++ gawk gcc gcloud gcov gdb gdisk gem gemini genhtml getconf getfacl getopt gfind gfortran
  ggrep gh git glab gmake go gofmt gofumpt goimports gojq golangci-lint golint goreleaser gosu gotestsum gpasswd gpg
  gpg2 gradle gradlew grep groovy groupadd groupdel groups grpcurl grunt gsed gsutil gtar gtimeout gulp gunicorn
  gunzip gzip hadolint halt hash hatch hcloud hd hdparm head helm help heroku hexdump history host hostname
  hostnamectl htop http https hyperfine iconv id ifconfig info init insmod install ionice iostat ip ip6tables
  iptables ipython isort jaq jar jasmine java javac javadoc javap jest jobs join jq julia jupyter just k3d karma
  kexec keyring kill killall killall5 kind knex knip kotlinc ksh kubectl kustomize launchctl lcov ld ldconfig ldd
  lerna less lessc lex lftp libtoolize link links linode-cli lldb llvm-config ln locale loginctl logname logout
  losetup ls lsattr lsb_release lsblk lscpu lsd lsof ltrace lua luajit luarocks lvremove lwp-request lynx lz4 m4
  madge mail make mamba man manage.py mariadb markdownlint markdownlint-cli2 maturin mawk md5 md5sum mdadm meson
  micromamba minikube mix mkdir mkdirp mkdocs mkdosfs mke2fs mkfifo mkfs mknod mksh mkswap mktemp mocha mockgen
  modprobe mongo mongodump mongorestore mongosh more most mount msgfmt msgmerge mtr mv mvn mvnw mycli mypy mysql
  mysqladmin mysqldump n namei nano nasm nawk nc nc.openbsd nc.traditional ncat nerdctl netcat netlify netstat newgrp
  next nft ng ngrok nice ninja nix nix-env nix-shell nl nm nmap node nodejs nodemon nohup nose2 nosetests nox np npm
  nproc npx nsenter nslookup nu numfmt nuxt nvcc nvidia-smi nvim nvm nx nyc objcopy objdump oc oci od op opencode
  openssl osascript otool oxlint pacman pandoc parallel parcel parted pass passwd paste patch pdm pdoc perl pest
  pg_config pg_dump pg_dumpall pg_isready pg_restore pgcli pgrep php php-cs-fixer phpstan phpunit pidof pigz ping
  ping6 pip pip3 pipenv pipx pixi pkexec pkg-config pkill playwright pnpm pnpx podman podman-compose poetry port
  postcss poweroff powershell pr pre-commit prettier printenv printf prisma prlimit protoc prove proxychains
  proxychains4 ps psalm psql pstree publint pulumi pvremove pwd pwsh py py.test pycodestyle pydocstyle pyenv pyflakes
  pylint pypy pyreverse pyright pytest python python2 python3 python3-config pyupgrade radon rails railway rake
  ranlib rbash rclone react-scripts readelf readlink realpath reboot redis-cli release-it remix rename renice reset
  rev rg rimraf rm rmdir rmmod rolldown rollup route rpm rspec rst2html rsync rubocop ruby ruff run0 runuser rush
  rustc rustdoc rustfmt rustup rye sam sass sbt scalac scc sccache scons scp screen script sd sdiff sdl2-config
  secret-tool security sed semantic-release sendmail seq sequelize serverless service setcap setenforce setfacl
  setpriv setsid sfdisk sftp sg sgdisk sh sha1sum sha256sum sha512sum shasum shellcheck shfmt shred shuf shutdown
  size sleep sls snap socat sort sphinx-apidoc sphinx-autogen sphinx-build sphinx-quickstart split sponge sqlcmd
  sqlite sqlite3 srm ss ssh ssh-add ssh-copy-id ssh-keygen ssh-keyscan stack standard stat staticcheck stdbuf
  storybook strace streamlit strings strip stty stubgen stylelint su sudo sudoedit sum supabase svelte-check
  svelte-kit sw_vers swapoff swapon swc swift swig sync sysctl systemctl systemd-run tac tail tailwindcss tap tar
  task taskset tcc tclsh tcsh tee telinit telnet terraform terragrunt terser test tftp time timedatectl timeout times
  tmux tofu tokei top torsocks touch tox toybox tput tr traceroute trash trash-put tree trial true truncate ts-node
  tsc tsd tsdown tsgo tsort tsup tsx tty turbo twine ty type typedoc typeorm typos ufw ulimit umask umount unalias
  uname unbuffer unexpand uniq unix2dos unlink unshare unxz unzip unzstd update-alternatives uptime useradd userdel
  usermod uuidgen uv uvicorn uvu uvx vagrant vale valgrind valkey-cli vault vercel vgremove vi vim virtualenv visudo
  vite vite-node vitest vmstat volta vsce vue-tsc vulture w3m wait watch wc webpack wget whatis whereis which who
  whoami whois winget wipe wipefs wrangler wrk xargs xattr xcodebuild xgettext xh xmllint xo xvfb-run xxd xz xzcat
  yacc yamllint yapf yarn yes yq yum zcat zfs zgrep zig zip zipinfo zless zpool zsh zstd zstdcat zypper
`;
