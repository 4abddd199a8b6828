import numpy as np


class Jeu:
    def __init__(self):
        self.l = self.saisir("l", 3)
        self.c = self.saisir("c", 3)
        self.G = np.zeros([self.l, self.c], dtype=bool)
        self.N = np.zeros([self.l, self.c], dtype=bool)

    @staticmethod
    def saisir(nom, mini, maxi=10):
        print(nom, "=", end=" ", flush=True)
        v = int(input().strip())
        if v < mini or v > maxi:
            return Jeu.saisir(nom, mini, maxi)
        return v

    def jouer(self):
        Remplir(self.G, l=self.l, c=self.c)
        for _ in range(self.saisir("g", 1)):
            Generation(G=self.G, l=self.l, c=self.c, N=self.N)
            self.G, self.N = self.N, self.G
        Afficher(self.G, l=self.l, c=self.c)
        print("Vivantes : {0}".format(np.sum(self.G)))


def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = bool(Jeu.saisir("cellule", 0, 1))


def Voisins(G, l, c, i, j):
    n = 0
    for x, y in np.argwhere(G):
        if abs(x - i) <= 1 and abs(y - j) <= 1 and (x != i or y != j):
            n += 1
    return n


def Generation(G, l, c, N):
    V = np.array([[Voisins(G, l, c, i=i, j=j) for j in range(c)] for i in range(l)])
    N[:, :] = (V == 3) | (G & (V == 2))


def Afficher(G, l, c):
    for i in range(l):
        print("".join(["#" if x else "." for x in G[i]]))


if __name__ == "__main__":
    Jeu().jouer()
