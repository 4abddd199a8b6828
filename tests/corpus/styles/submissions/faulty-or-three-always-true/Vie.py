import numpy as np

def Remplir(T, n, m):
    for a in range(n):
        print("Ligne", a)
        for b in range(m):
            rep = ""
            while rep not in ("0", "1"):
                rep = input("  colonne " + str(b) + " : ")
            T[a, b] = int(rep)

def Voisins(T, n, m, a, b):
    v = 0
    for da, db in zip([-1,-1,-1,0,0,1,1,1], [-1,0,1,-1,1,-1,0,1]):
        if a + da in range(n) and b + db in range(m):
            v += T[a + da, b + db]
    return v

def Generation(T, n, m, S):
    for a in range(n):
        for b in range(m):
            v = Voisins(T, n, m, a, b)
            if T[a, b] == 1:
                if v == 2 or 3:
                    S[a, b] = 1
                else:
                    S[a, b] = 0
            else:
                S[a, b] = 1 if v == 3 else 0

def Afficher(T, n, m):
    for a in range(n):
        for b in range(m):
            print("." if T[a, b] == 0 else "#", end="")
        print()

n = m = 0
while n < 3 or n > 10:
    n = int(input("Nb lignes : "))
while m < 3 or m > 10:
    m = int(input("Nb colonnes : "))
T = np.zeros((10, 10), dtype=int)
S = np.zeros((10, 10), dtype=int)
Remplir(T, n, m)
g = int(input("Nb générations : "))
while 1 > g > 10:
    g = int(input("Nb générations : "))
for _ in range(g):
    Generation(T, n, m, S)
    T[:, :] = S
Afficher(T, n, m)
print("Vivantes :", np.count_nonzero(T))
