import numpy as np

def Remplir(M, n, m):
    """Saisie de la grille"""
    for a in range(n):
        for b in range(m):
            rep = input("M[{}][{}] : ".format(a, b))
            while rep not in ("0", "1"):
                rep = input("Encore : ")
            M[a][b] = int(rep)
    return M

def Voisins(M, n, m, a, b):
    """Nombre de voisines vivantes"""
    dx = [-1, -1, -1, 0, 0, 1, 1, 1]
    dy = [-1, 0, 1, -1, 1, -1, 0, 1]
    total = 0
    for u, v in zip(dx, dy):
        if a+u < 0 or a+u >= n:
            continue
        if b+v < 0 or b+v >= m:
            continue
        total += M[a+u][b+v]
    return total

def Generation(M, n, m, S):
    """Generation suivante"""
    for a in range(n):
        for b in range(m):
            etat = (M[a][b], Voisins(M, n, m, a, b))
            S[a][b] = etat in [(1, 2), (1, 3), (0, 3)]
    return S

def Afficher(M, n, m):
    """Dessin"""
    texte = ""
    for a in range(n):
        for b in range(m):
            texte += "#" if M[a][b] == 1 else "."
        texte += "\n"
    print(texte)

n = m = g = -1
while not (3 <= n <= 10 and 3 <= m <= 10):
    n = int(input("Lignes : "))
    m = int(input("Colonnes : "))
M = Remplir(np.full((12, 12), -1), n, m)
while not 1 <= g <= 10:
    g = int(input("Generations : "))
for t in range(g):
    M = Generation(M, n, m, np.full((12, 12), -1))
Afficher(M, n, m)
print("Vivantes :", len(M[M == 1]))
