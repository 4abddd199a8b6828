from __future__ import annotations
import numpy as np


def Remplir(G: np.ndarray, l: int, c: int) -> None:
    for i in range(l):
        mot = ""
        while len(mot) != c or mot.strip("01") != "":
            mot = input(f"{i=} : ")
        G[i, :c] = [int(x) for x in mot]


def Voisins(G: np.ndarray, l: int, c: int, i: int, j: int) -> int:
    P = np.pad(G[:l, :c], 1, mode="constant")
    return int(P[i:i + 3, j:j + 3].sum() - G[i, j])


def Generation(G: np.ndarray, l: int, c: int, N: np.ndarray) -> None:
    P = np.pad(G[:l, :c], 1, mode="constant")
    S = sum(P[a:a + l, b:b + c] for a in range(3) for b in range(3))
    N[:l, :c] = (S == 3) | ((S == 4) & (G[:l, :c] == 1))


def Afficher(G: np.ndarray, l: int, c: int) -> None:
    print(*map("".join, np.array([".", "#"])[G[:l, :c]]), sep="\n")


def borne(nom: str, a: int, b: int = 10) -> int:
    while True:
        s = input(nom + " : ")
        if s.isdigit() and a <= int(s) <= b:
            return int(s)


if __name__ == "__main__":
    l, c = borne("l", 3), borne("c", 3)
    G, N = np.zeros((2, l, c), dtype=int)
    Remplir(G=G, l=l, c=c)
    for _ in range(borne("g", 1)):
        Generation(G, l, c, N=N)
        G[...] = N
    Afficher(G, l, c)
    print("Vivantes :", G.sum())
