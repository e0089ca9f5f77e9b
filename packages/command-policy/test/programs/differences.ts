// Where a source and our tables differ, and the tables are right. Each line is a program and some of its options.

/** The help text shows the value in a way that passes for another kind. */
const MISREAD_HELP = `
diff -u
ls -p
stat -c
xargs --max-lines
wget --hsts-file
mktemp --tmpdir`;

/** The value is compared with names, is sent to a server, or is of use only beside another option. */
const NOT_OPENED = `
tar --exclude-ignore --exclude-ignore-recursive --exclude-tag --exclude-tag-all --exclude-tag-under
diff -S --starting-file
make -I --include-dir -o --old-file -W --what-if
env -C --chdir
curl --output-dir --ftp-alternative-to-user -Q --quote`;

/** Fig leaves out a value that the option takes, or gives it an operand for a value. */
const FIG_IS_WRONG = `
jq -f --from-file
man -H
readlink -f
dos2unix --newfile
unix2dos --newfile
mypy --exclude --cache-dir --html-report --junit-xml
pnpm -w --workspace-root --dir -C
yarn -C --filename
node -p --print
ts-node -p --print
tsc --generateTrace
prettier --check
pip -c --constraint -r --requirement --extra-index-url
pip3 -c --constraint -r --requirement --extra-index-url
uv --locked --frozen
go -u -w -run
cargo -F --features --manifest-path
gcc -fplugin
g++ -fplugin
cmake --trace-redirect --preset --target -t --config --component --default-directory-permissions --prefix --unset --files-from --format --mtime
gradle -I --init-script
flutter -o --output
unzip -l -c
ruby -S
gh -q --jq --json --title
mosh -p
nc -l
crontab -u
dpkg -l --list -L --listfiles -S --search
docker -t --tag --push
podman -t --tag --log-level
kubectl -i --stdin -t --tty --all -A --all-namespaces
kubecolor -i --stdin -t --tty --all -A --all-namespaces
terraform -out -target
terragrunt -out -target
pulumi --show-secrets
mysql --pager -p --password`;

/** Fig describes another program of that name, or a rare use in which no path or command is at stake. */
const OTHER_USE = `
dotenv -v
killall -s
conda -p
mamba -p
gcc -objcmt-whitelist-dir-path
g++ -objcmt-whitelist-dir-path
ant -p -propertyfile
zig -ofmt
gem -n -i -s
podman -c
adb -s
oci --name
vercel --env
pgcli -v`;

/** After these the words are no command. */
const ENDS_WRAPPING = `
xcrun -f --find
uv -m --module
tmux -c
screen -list -ls
ssh-keygen -l
nginx -t`;

export const DIFFERENCES = new Set(
  [MISREAD_HELP, NOT_OPENED, FIG_IS_WRONG, OTHER_USE, ENDS_WRAPPING]
    .flatMap((lines) => lines.trim().split("\n"))
    .flatMap((line) => {
      const [program, ...options] = line.split(" ");
      return options.map((option) => `${program} ${option}`);
    }),
);
