def remplir(G,l,c):
    for i in range(l):
        ch="x"
        while len(ch)!=c or ch.replace("0","").replace("1","")!="":
            ch=input("ligne: ")
        G.append(ch)
def voisins(G,l,c,i,j):
    bloc=""
    for x in range(l):
        if i-1<=x<=i+1:
            bloc+=G[x][max(j-1,0):j+2]
    return bloc.count("1")
def generation(G,l,c,N):
    for i in range(l):
        N.append("")
        for j in range(c):
            v=voisins(G,l,c,i,j)
            N[i]+="1" if v==3 or v==2 and G[i][j]=="1" else "0"
def afficher(G,l,c):
    for ch in G:
        print(ch.replace("0",".").replace("1","#"))
def n(a):
    x=int(input("n: "))
    return x if a<=x<=10 else n(a)
l=n(3);c=n(3)
G=[]
remplir(G,l,c)
for k in range(n(1)):
    N=[]
    generation(G,l,c,N)
    G=N
afficher(G,l,c)
print("Vivantes :",sum(ch.count("1") for ch in G))
