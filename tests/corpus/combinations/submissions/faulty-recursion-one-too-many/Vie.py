import numpy as np
def Remplir(G,l,c):
    for i in range(l):
        s=input()
        while not(len(s)==c and set(s).issubset("01")):
            s=input()
        G[i]=[x=="1" for x in s]
def Voisins(G,l,c,i,j):
    return int(G[max(0,i-1):i+2,max(0,j-1):j+2].sum())-int(G[i,j])
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            N[i,j]=Voisins(G,l,c,i,j) in ((2,3) if G[i,j] else (3,))
def Afficher(G,l,c):
    for r in G:
        print("".join(np.where(r,"#",".")))
def Evoluer(G,g):
    N=np.zeros((l,c),bool)
    Generation(G,l,c,N)
    if g==0:
        return N
    return Evoluer(N,g-1)
l,c=0,0
while l<3 or c<3 or l>10 or c>10:
    l,c=(int(x) for x in input().split())
G=np.zeros((l,c),bool)
Remplir(G,l,c)
g=0
while g<1 or g>10:
    g=int(input())
G=Evoluer(G,g)
Afficher(G,l,c)
print("Vivantes :",G.sum())
