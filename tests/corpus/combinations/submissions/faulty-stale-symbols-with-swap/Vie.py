def vide():
    return [["." for j in range(12)] for i in range(12)]
def remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            x=input("0 ou 1 ")
            while x!="1" and x!="0":
                x=input("0 ou 1 ")
            G[i][j]="#" if x=="1" else "."
def voisins(G,l,c,i,j):
    return (G[i-1][j-1:j+2]+[G[i][j-1],G[i][j+1]]+G[i+1][j-1:j+2]).count("#")
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            n=voisins(G,l,c,i,j)
            if G[i][j]=="#" and n in [2,3]:
                N[i][j]="#"
            elif G[i][j]=="." and n==3:
                N[i][j]="#"
def afficher(G,l,c):
    for i in range(1,l+1):
        print("".join(G[i][1:c+1]))
G=vide()
N=vide()
while True:
    l=int(input("l "))
    c=int(input("c "))
    if l>2 and c>2 and l<11 and c<11:
        break
remplir(G,l,c)
while True:
    g=int(input("g "))
    if g>0 and g<11:
        break
for k in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",sum([r.count("#") for r in G]))
