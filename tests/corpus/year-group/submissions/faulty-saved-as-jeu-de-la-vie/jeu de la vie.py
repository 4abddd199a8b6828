import numpy as np

def borne(a,b):
    x=a-1
    while x<a or x>b:
        x=int(input("[%d-%d] "%(a,b)))
    return x

def Remplir(G,l,c):
    for i in range(l):
        G[i,0:c]=[borne(0,1) for j in range(c)]

def Voisins(G,l,c,i,j):
    P=np.zeros((l+2,c+2),int)
    P[1:l+1,1:c+1]=G[:l,:c]
    return P[i:i+3,j:j+3].sum()-G[i,j]

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            N[i,j]=v==3 or (v==2 and G[i,j]==1)

def Afficher(G,l,c):
    for i in range(l):
        print("|".join("#" if G[i,j] else "." for j in range(c)))

l=borne(3,10)
c=borne(3,10)
G=np.zeros((l,c),int)
N=G.copy()
Remplir(G,l,c)
g=borne(1,10)
for k in range(g):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
print("Vivantes :",G.sum())
