# What the packaging scripts share. Each gets $root, and a folder $work that is deleted when it ends.
# shellcheck shell=bash
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
release=$root/target/release
version=$(sed -n 's,^  <version>\(.*\)</version>$,\1,p' "$root/pom.xml")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "${0##*/}: $1" >&2
    exit 1
}

require_release() {
    [[ -f $release/kumite-$version.zip ]] || fail "there is no release in $release; run scripts/release first"
}

# Makes a local Maven repository in $work that has links to all of the user's but Kumite's part. So little is downloaded
# again, and no Kumite jar is read from the user's repository or left in it.
make_repository() {
    local own=${MAVEN_REPOSITORY:-$HOME/.m2/repository} entry
    mkdir -p "$work/m2/dev"
    for entry in "$own"/* "$own"/dev/*; do
        case ${entry#"$own"/} in
            dev | dev/kumite) ;;
            *) [[ ! -d $entry ]] || ln -s "$entry" "$work/m2/${entry#"$own"/}" ;;
        esac
    done
}

maven() {
    [[ -d $work/m2 ]] || make_repository
    mvn -B -q -Dstyle.color=never -Dmaven.repo.local="$work/m2" "$@" </dev/null >&2
}
