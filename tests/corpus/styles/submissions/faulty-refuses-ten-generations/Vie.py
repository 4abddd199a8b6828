from numpy import array

def Remplir(G, l, c):
    for i in range(l):
        mot = input("mot binaire : ")
        while len(mot) != c or mot.strip("01") != "":
            mot = input("mot binaire : ")
        G[i, :c] = list(map(int, mot))

def Voisins(G, l, c, i, j):
    a = i - 1 if i else 0
    b = j - 1 if j else 0
    return G[:l, :c][a:i + 2, b:j + 2].sum() - G[i, j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            if n != 2:
                N[i, j] = int(n == 3)
            else:
                N[i, j] = G[i, j]

def Afficher(G, l, c):
    if l > 0:
        Afficher(G, l - 1, c)
        print("".join(".#"[x] for x in G[l - 1, :c]))

l = c = g = None
while l not in range(3, 11):
    l = int(input("l : "))
while c not in range(3, 11):
    c = int(input("c : "))
G = array([[0] * 12] * 12)
N = array([[0] * 12] * 12)
Remplir(G, l, c)
while g not in range(1, 10):
    g = int(input("g : "))
for k in range(g):
    Generation(G, l, c, N)
    G = 1 * N
Afficher(G, l, c)
print("Vivantes :", G.sum())
