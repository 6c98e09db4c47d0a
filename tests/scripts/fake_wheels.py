"""Tiny wheels, so that no test downloads one."""

import zipfile


def make_wheel(folder, name, version="1", *, tag="py3-none-any", needs=(), headers=(), files=None):
    info = f"{name}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.4", f"Name: {name}", f"Version: {version}", *headers]
    metadata += [f"Requires-Dist: {need}" for need in needs]
    contents = {
        f"{info}/METADATA": "\n".join(metadata) + "\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/RECORD": "",
    } | (files or {f"{name}.py": ""})
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, text in contents.items():
            archive.writestr(member.format(info=info), text)
    return path
