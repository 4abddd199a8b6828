import numpy as np
G=np.zeros((11,11),int)
N=np.zeros((11,11),int)
def Lire(m,a,b):
    while 1:
        v=int(input(m))
        if v>=a and v<=b: return v
def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i][j]=Lire("case : ",0,1)
def Voisins(G,l,c,i,j):
    t=0
    for u in [i-1,i,i+1]:
        for v in [j-1,j,j+1]:
            if u>=1 and v>=1:
                t+=G[u][v]
    return t-G[i][j]
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            t=Voisins(G,l,c,i,j)
            N[i][j]=G[i][j] if t==2 else int(t==3)
    G[:]=N
def Afficher(G,l,c):
    for i in range(1,l+1):
        print("".join("#" if x==1 else "." for x in G[i][1:c+1]))
l=Lire("l : ",3,10)
c=Lire("c : ",3,10)
Remplir(G,l,c)
g=Lire("g : ",1,10)
for k in range(g): Generation(G,l,c,N)
Afficher(G,l,c)
print("Vivantes :",G.sum())
